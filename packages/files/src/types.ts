import type { Caller } from "@skills/core";

export type FileType = "pdf" | "docx" | "xlsx" | "md" | "txt";

export interface Limits {
  /** The largest file, and the most text that one may give. */
  maxBytes: number;
  /** The most that a docx or xlsx may hold once unzipped, not counting its pictures and other media. */
  maxUnzippedBytes: number;
  /** The most pages in a PDF. */
  maxPages: number;
  /** The most documents in one scan. */
  maxFiles: number;
  /** Milliseconds to get the text of one pdf, docx or xlsx. */
  timeout: number;
}

export interface FilesOptions extends Partial<Limits> {
  /**
   * The folders that may be read, or a function that gives each caller their own.
   * Default: those in `AGENT_SKILLS_FILE_ROOTS`, or else the working folder.
   */
  roots?: readonly string[] | ((caller: Caller | undefined) => readonly string[] | Promise<readonly string[]>);
  /** Whether extracted text is kept on disk for other processes. Default: true. */
  diskCache?: boolean;
}

/** Frozen. While a file is unchanged and in memory it is the same object, so it can key a WeakMap. */
export interface Document {
  /** Absolute, with links resolved. */
  readonly path: string;
  readonly name: string;
  /** In bytes. */
  readonly size: number;
  /** ISO 8601, in UTC. */
  readonly modified: string;
  readonly text: string;
}

export interface Unreadable {
  path: string;
  reason: string;
}

export interface ScanOptions {
  /** A folder or file inside the roots. Default: every root. */
  folder?: string;
  type?: FileType;
  /** Milliseconds after which only cached text is used. */
  readFor?: number;
  /** Asked about each file that is unchanged since a scan read it. True passes over it, without loading its text. */
  skip?: (version: object, pathInRoot: string) => boolean;
}

export interface ScanReport {
  unreadable: Unreadable[];
  /** How many documents came without their text because `readFor` had passed. */
  postponed: number;
}

/**
 * `version` is the object that `skip` will get while the file stays unchanged, so it can key a WeakMap that outlives the
 * text. A file that was not read, or was written only just now, has none.
 */
export type Visit = (document: Document, pathInRoot: string, version?: object) => void;

export interface Files {
  /** A relative path starts at the first root that has it. */
  read(path: string): Promise<Document>;
  /** Visits each document once, with its path inside its root. One that was not read comes with an empty text. */
  scan(options: ScanOptions, visit: Visit): Promise<ScanReport>;
}
