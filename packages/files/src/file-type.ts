import { extname } from "node:path";
import type { FileType } from "./types.js";

const BY_ENDING: Record<string, FileType | undefined> = {
  ".pdf": "pdf",
  ".docx": "docx",
  ".xlsx": "xlsx",
  ".md": "md",
  ".markdown": "md",
  ".txt": "txt",
};

export const typeOf = (name: string): FileType | undefined => BY_ENDING[extname(name).toLowerCase()];
