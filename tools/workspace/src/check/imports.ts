import { join, posix } from "node:path";
import { problemsOf } from "@skills/core/internal";
import { readText, skillMdIn } from "@skills/core/tooling";
import { declaredIn } from "../graph/declared.js";
import { roleOf } from "../files/file-role.js";
import type { Member } from "../graph/member.js";
import { createOwnerLookup } from "../files/paths.js";
import { sortGraph } from "../graph/walk.js";
import type { Workspace } from "../graph/workspace.js";
import { type Import, parseImports } from "../imports/parse-imports.js";
import { candidatesOf, packageNameOf, sourceFiles } from "../imports/sources.js";
import { type Finding, inPackageJson, type Place, problemAt, warningAt } from "./findings.js";
import type { Layering } from "./layers.js";

interface SourceFile {
  member: Member;
  imports: Import[];
  /** Tests, their helpers and tools' settings ship to no one, so they may use the root's packages and any layer. */
  isTest: boolean;
}

interface Rules {
  workspace: Workspace;
  layering: Layering;
  ownerOf(path: string): Member | undefined;
}

/** Source files form no cycle, and import only what their package declares and the layering allows. */
export function checkImports(workspace: Workspace, layering: Layering): Finding[] {
  const { root, members } = workspace;
  const rules = { workspace, layering, ownerOf: createOwnerLookup(members.values()) };
  const findings: Finding[] = [];
  const files = new Map<string, SourceFile>();
  for (const member of members.values()) {
    // The scripts of a SKILL.md folder are programs of their own, which nothing here imports or builds.
    const isForeign = (folder: string): boolean =>
      rules.ownerOf(folder) !== member || Boolean(skillMdIn(join(root, folder)));
    for (const path of !member.packageJson && isForeign(member.path) ? [] : sourceFiles(root, member.path, isForeign)) {
      const file = join(root, path);
      try {
        const { imports, error } = parseImports(path, readText(file, Infinity));
        if (error) findings.push(problemAt({ file, ...error }, "invalid_file", `${error.text}. Correct the syntax.`));
        const isTest =
          roleOf(posix.relative(member.path, path)) === "test" ||
          /\.config\.\w+$/.test(path) ||
          imports.some(({ specifier }) => /^(vitest|node:test)\b/.test(specifier));
        files.set(path, { member, imports, isTest });
      } catch (error) {
        findings.push(...problemsOf(error, file));
      }
    }
    findings.push(...declaredAgainstLayers(rules, member));
  }

  for (const [path, source] of files) {
    for (const each of source.imports) {
      const place = { file: join(root, path), line: each.line, skill: source.member.skill?.manifest.name };
      const finding = each.specifier.startsWith(".")
        ? reachesOut(rules, source, candidatesOf(path, each.specifier)[0]!, place)
        : packageFault(rules, source, each, place);
      if (finding) findings.push(finding);
    }
  }
  return [...findings, ...fileCycles(root, files)];
}

function* declaredAgainstLayers({ workspace, layering }: Rules, member: Member): Generator<Finding> {
  if (layering.omits(member)) {
    const message = `${member.path} is in no layer. Add it to workspace.layers in agent-skills.yaml.`;
    yield { code: "layering", file: member.folder, message, warning: true };
  }
  // A devDependency may be a command, such as the skill builder. It counts once it is imported.
  for (const { field, name, target } of declaredIn(member.packageJson)) {
    const used = field === "devDependencies" ? undefined : workspace.members.get(target);
    const objection = used && layering.objection(member, used);
    if (objection) yield problemAt(inPackageJson(member, field, name), "layering", objection);
  }
}

/** The graph cannot see a path into another member, so a change there would not retest the importer. */
function reachesOut({ ownerOf }: Rules, source: SourceFile, target: string, place: Place): Finding | undefined {
  const owner = ownerOf(target);
  // The build would inline it, but neither turbo's cache nor the release would see it change.
  if (source.member.skill && source.member.packageJson && !source.isTest && owner !== source.member) {
    const text = `this imports ${target}, which is outside the skill's folder. Move it inside, or into a package that the skill imports by name.`;
    return problemAt(place, "undeclared_import", text);
  }
  if (!owner || owner === source.member || source.member.dependencies.includes(owner.name)) return undefined;
  const text = `this imports a file of ${owner.name} by its path. Depend on ${owner.name}, and import it by name.`;
  return (source.isTest ? warningAt : problemAt)(place, "undeclared_import", text);
}

function packageFault(rules: Rules, { member, isTest }: SourceFile, each: Import, place: Place): Finding | undefined {
  const { workspace, layering } = rules;
  const name = packageNameOf(each.specifier);
  if (!name || name === member.name) return undefined;
  const names = [name, ...(each.kind === "type" ? [`@types/${name.replace(/^@(.*)\//, "$1__")}`] : [])];
  const declared = declaredIn(member.packageJson).find((line) => names.includes(line.name));
  const used = workspace.members.get(declared?.target ?? name);
  const objection = used && !isTest && layering.objection(member, used);
  if (objection) return problemAt(place, "layering", objection);
  // Named only there, it is an optional peer that no package manager installs.
  if (declared || member.packageJson?.peerDependenciesMeta?.[name]?.optional) return undefined;

  const atRoot = declaredIn(workspace.packageJson).some((line) => names.includes(line.name));
  // A plain folder has only the root's packages, and is never type-checked.
  if (!member.packageJson && (atRoot || each.kind === "type" || !workspace.packageJson)) return undefined;
  if (atRoot && isTest && !used) return undefined;
  const list = `the ${isTest ? "devDependencies" : "dependencies"} in ${member.packageJson ? member.path : "."}/package.json`;
  const text = `${name} is imported but not declared. Add it to ${list}.`;
  return (atRoot && (isTest || !used) ? warningAt : problemAt)(place, "undeclared_import", text);
}

function fileCycles(root: string, files: ReadonlyMap<string, SourceFile>): Finding[] {
  const linksOf = (path: string): { target: string; line: number }[] =>
    files.get(path)!.imports.flatMap(({ specifier, kind, line }) => {
      if (kind !== "static" || !specifier.startsWith(".")) return [];
      const target = candidatesOf(path, specifier).find((candidate) => files.has(candidate));
      return target ? { target, line } : [];
    });
  const { cycles } = sortGraph(files.keys(), (path) => [...new Set(linksOf(path).map(({ target }) => target))]);
  return cycles.map((cycle) => {
    const { line } = linksOf(cycle[0]!).find(({ target }) => target === cycle[1])!;
    const text = `these files import each other: ${cycle.join(" → ")}. Move what they share into a file of its own.`;
    return problemAt({ file: join(root, cycle[0]!), line }, "dependency_cycle", text);
  });
}
