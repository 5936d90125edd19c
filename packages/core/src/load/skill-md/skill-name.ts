import { sha256 } from "../../hash.js";
import { parseManifest } from "../../manifest/parse-manifest.js";

/**
 * The name that a model and the command line call a SKILL.md by: `pdf-tools` is `pdf_tools`.
 * Providers take only ASCII, so for a name such as 周报 the folder's name stands in, or else a short hash.
 */
export function skillNameOf(written: string, folderName: string): string {
  const plain = [written, folderName].map(withoutAccents).find((name) => /[a-z\d]/i.test(name) && !hasForeign(name));
  const words = (plain ?? withoutAccents(written)).toLowerCase().match(/[a-z\d]+/g) ?? [];
  let name = (/^[a-z]/.test(words[0] ?? "") ? words : ["skill", ...words]).join("_");
  if (!plain || name.length > 64)
    name = `${name.slice(0, 55).replace(/_$/, "")}_${sha256(written.normalize()).slice(0, 8)}`;
  const isReserved = parseManifest({ name, description: name }, true).issues.length > 0;
  return isReserved ? `${name}_skill` : name;
}

function withoutAccents(name: string): string {
  return name.normalize("NFKD").replace(/\p{M}/gu, "");
}

function hasForeign(name: string): boolean {
  return /[\p{L}\p{N}]/u.test(name.replace(/[a-z\d]/gi, ""));
}
