import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readWorkspace } from "../workspace/dist/index.js";
import { findMember } from "../workspace/dist/internal/index.js";
import { ROOT, TOOL_ENV } from "./prepare.js";

/**
 * With this in .npmrc, npm can ask no registry for one of our names. It is no URL on purpose: npm would retry a dead
 * one for a minute, also for an optional peer.
 */
export const NO_REGISTRY = "@skills:registry=tarballs-only";

/**
 * Packs built packages, with those of ours that they need, in place of any tarballs of them already in `folder`.
 * @param {string} folder
 * @param {string[]} [wanted] Skills or packages. Default: all that are published.
 * @returns {Promise<{ name: string, filename: string }[]>}
 */
export async function packInto(folder, wanted = []) {
  const workspace = await readWorkspace(ROOT);
  const published = [...workspace.members.values()].filter(({ packageJson }) => packageJson && !packageJson.private);
  const chosen = new Set(wanted.length > 0 ? wanted.map((name) => findMember(workspace, name)) : published);
  for (const member of chosen) {
    if (!published.includes(member)) throw new Error(`${member.name} is private, so it has no tarball.`);
    for (const other of published) if (member.packageJson?.dependencies?.[other.name]) chosen.add(other);
  }

  const names = [...chosen].map(({ name }) => name);
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(folder)) {
    const [, name] = /^skills-(.*?)-\d+\.\d+\.\d+.*\.tgz$/.exec(file) ?? [];
    if (names.includes(`@skills/${name}`)) rmSync(join(folder, file));
  }
  const args = [...names.map((name) => `--filter=${name}`), "pack", "--json", `--pack-destination=${folder}`];
  const printed = execFileSync("pnpm", ["--config.verify-deps-before-run=false", ...args], {
    cwd: ROOT,
    env: TOOL_ENV,
    encoding: "utf8",
    maxBuffer: Infinity,
    shell: process.platform === "win32",
  });
  return [JSON.parse(printed)].flat();
}
