import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../prepare.js";

const withoutCodeBlocks = (text: string): string => text.replaceAll(/^```[^]*?^```/gm, "");

/** The anchors that GitHub gives a page's headings. A repeated heading's numbered anchor is too fragile to count. */
function anchorsIn(text: string): string[] {
  return [...withoutCodeBlocks(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** A page's relative links whose file or heading does not exist. */
export function brokenLinks(page: string, text: string): string[] {
  const links = [...withoutCodeBlocks(text).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link!);
  return links.filter((link) => {
    const [path, anchor] = link.split("#");
    const file = join(ROOT, dirname(page), path!);
    if (!existsSync(file)) return true;
    return anchor !== undefined && !anchorsIn(path ? readFileSync(file, "utf8") : text).includes(anchor);
  });
}
