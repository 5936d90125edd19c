import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats } from "node:fs";

/**
 * Reads the regular file that `checked` describes, and refuses whatever has taken its place since.
 * Synchronous, because a round trip to the thread pool costs several times as much as reading a usual document.
 */
export function readBytes(path: string, checked: Stats): Buffer {
  // Without O_NONBLOCK, opening a pipe waits for a writer.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const opened = fstatSync(descriptor);
    if (!opened.isFile()) throw new Error("it is not a regular file");
    if (opened.ino !== checked.ino) throw new Error("it was replaced while being opened");
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
