import { defineTool, type Tool, type ToolRequest } from "@skills/core";
import type { Reader } from "./reader.js";
import type { Files, FilesOptions } from "./types.js";

export type { Document, Files, FilesOptions, FileType, ScanOptions, ScanReport, Unreadable, Visit } from "./types.js";

declare module "@skills/core" {
  interface Tools {
    files: Files;
  }
}

/** A reader to use directly, and a tool that gives each skill call its caller's roots and stops with that call. */
export function createFiles(options: FilesOptions = {}): Files & Tool<Files> {
  let loading: Promise<Reader> | undefined;
  const reader = () => (loading ??= import("./reader.js").then(({ createReader }) => createReader(options)));
  const bind = (call: Partial<ToolRequest> = {}): Files => ({
    read: async (path) => (await reader()).read(call, path),
    scan: async (scope, visit) => (await reader()).scan(call, scope, visit),
  });
  return { ...bind(), ...defineTool({ safety_tags: ["reads_files"], create: bind }) };
}

export default createFiles;
