import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createRuntime, defineSkill } from "@skills/core";
import { createFiles, type Files } from "@skills/files";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { failure, rootWith, textsOf } from "../test-support/index.js";

const codeOf = async (running: Promise<unknown>) => (await failure(running)).code;
const pathsOf = async (files: Files) => Object.keys(await textsOf(files)).toSorted();

describe("the roots", () => {
  function besideSecrets() {
    const top = rootWith({ "docs/a/plan.md": "plan", "docs/.env": "key", "docs-old/pay.txt": "pay" });
    symlinkSync(join(top, "docs-old"), join(top, "docs/out"));
    symlinkSync(join(top, "docs-old/pay.txt"), join(top, "docs/pay.txt"));
    symlinkSync(".env", join(top, "docs/env.txt"));
    symlinkSync("..", join(top, "docs/a/up"));
    symlinkSync("loop", join(top, "docs/loop"));
    symlinkSync("a/plan.md", join(top, "docs/same.md"));
    return { top, files: createFiles({ roots: [join(top, "docs")] }) };
  }

  test.each(["../docs-old/pay.txt", "../none.txt", "out/pay.txt", "out/none.txt", "pay.txt", "env.txt", ".."])(
    "refuse %s, whether or not it exists",
    async (path) => {
      const { files } = besideSecrets();
      expect(await codeOf(files.read(path))).toBe("permission_denied");
      expect(await codeOf(textsOf(files, { folder: path }))).toBe("permission_denied");
    },
  );

  test("a scan follows only the links that stay inside, and visits each file once", async () => {
    const { top, files } = besideSecrets();
    expect(await textsOf(files)).toEqual({ "a/plan.md": "plan" });
    expect((await files.read("same.md")).path).toBe(join(top, "docs/a/plan.md"));
    expect(await codeOf(files.read(join(top, "docs-old/pay.txt")))).toBe("permission_denied");
  });

  test("no spelling of a path reads anything but the one visible file", async () => {
    const { files } = besideSecrets();
    const names = "..  . a up out loop docs docs-old .env env.txt pay.txt plan.md same.md".split(" ");
    const property = fc.asyncProperty(fc.array(fc.constantFrom(...names), { maxLength: 4 }), async (parts) => {
      const result = await files.read(parts.join("/")).catch((error) => error);
      expect(result.text ?? result.name).toMatch(/^(plan|SkillError)$/);
    });
    await fc.assert(property, { numRuns: 500 });
  });

  test("come from the environment, and may overlap, be links or be hidden", async () => {
    const top = rootWith({ "one/a.md": "a", "one/in/b.md": "b", "one/.notes/c.md": "c", "two/d.md": "d" });
    symlinkSync("two", join(top, "link"));
    const roots = ["one", "one/in", "one/.notes", "link"].map((name) => join(top, name));
    vi.stubEnv("AGENT_SKILLS_FILE_ROOTS", roots.join(delimiter));
    const files = createFiles();
    expect(await pathsOf(files)).toEqual(["a.md", "b.md", "c.md", "d.md"]);
    for (const path of ["d.md", join(top, "link/d.md")]) expect((await files.read(path)).text).toBe("d");
  });

  test("may differ for each caller, and a caller with none reads nothing", async () => {
    const top = rootWith({ "ann/pay.md": "Ann's", "bo/pay.md": "Bo's" });
    const roots: Record<string, string[]> = { ann: [join(top, "ann")], bo: [join(top, "bo")] };
    const show = defineSkill<{ path: string }, string>({
      name: "show",
      description: "Shows a file.",
      parameters: { path: { type: "string" } },
      dependencies: ["files"],
      execute: async ({ tools }, { path }) => (await tools.files.read(path)).text,
    });
    const files = createFiles({ roots: (caller) => roots[String(caller)]! });
    const runtime = createRuntime({ skills: [show], tools: { files } });
    const read = (caller: string, path: string) => runtime.run("show", { path }, { caller });
    expect((await read("ann", "pay.md")).output).toBe("Ann's");
    expect((await read("bo", "pay.md")).output).toBe("Bo's");
    expect(await codeOf(read("bo", join(top, "ann/pay.md")))).toBe("permission_denied");
    expect(await codeOf(read("cy", "README.md"))).toBe("permission_denied");
  });

  test.each([{ roots: ["no-such-folder"] }, { roots: "docs" }, { roots: [""] }, { maxPages: 0 }])(
    "%j is named as a wrong option",
    async (options) => {
      const { code, message } = await failure(createFiles(options as never).read("a.md"));
      expect([code, message]).toEqual(["invalid_options", expect.stringContaining(Object.keys(options)[0]!)]);
    },
  );
});

describe("hidden and ignored files", () => {
  const visible = ["a.md", "other/draft.md", "team/keep.txt", "team/sub/private.md"];
  const hidden = `.env .secret.md .config/a.md ~$a.docx node_modules/x/a.md build/a.md log.txt local.md
    team/draft.md team/sub/draft.md team/private.md team/LOG.TXT win/工资.md`.split(/\s+/);
  const project = () =>
    rootWith({
      ...Object.fromEntries([...visible, ...hidden].map((name) => [name, "text"])),
      ".git/info/exclude": "local.md",
      ".gitignore": "\ufeffbuild/\r\n*.txt\r\n",
      "build/.gitignore": "!a.md",
      "team/.gitignore": "draft.md\n/private.md\n!keep.txt",
      "win/.gitignore": Buffer.from("\ufeff工资.md\r\n", "utf16le"),
    });

  test("are neither scanned nor read", async () => {
    const files = createFiles({ roots: [project()] });
    expect(await pathsOf(files)).toEqual(visible);
    for (const path of visible) expect((await files.read(path)).text).toBe("text");
    for (const path of hidden) expect([path, await codeOf(files.read(path))]).toEqual([path, "permission_denied"]);
    expect(Object.keys(await textsOf(files, { folder: "team" }))).toEqual(["team/keep.txt", "team/sub/private.md"]);
  });

  test("the repository around a root counts, unless it ignores the root itself", async () => {
    const top = project();
    expect(await pathsOf(createFiles({ roots: [join(top, "team/sub")] }))).toEqual(["private.md"]);
    expect(await pathsOf(createFiles({ roots: [join(top, "build")] }))).toEqual(["a.md"]);
  });

  test("a folder whose ignore file cannot be used stays closed, and is reported", async () => {
    const root = rootWith({ "a/.gitignore": "#".repeat(2 ** 20 + 1), "a/b.md": "b" });
    const visit = vi.fn<() => void>();
    const { unreadable } = await createFiles({ roots: [root] }).scan({}, visit);
    expect(unreadable).toEqual([{ path: join(root, "a"), reason: expect.stringContaining(".gitignore") }]);
    expect(visit).not.toHaveBeenCalled();
  });
});

test.skipIf(process.platform === "win32")("a pipe is reported, and never waited for", async () => {
  const root = rootWith({ "a.md": "a" });
  execFileSync("mkfifo", [join(root, "pipe.txt"), join(root, ".gitignore")]);
  const files = createFiles({ roots: [root] });
  expect(await pathsOf(files)).toEqual(["a.md"]);
  expect((await failure(files.read("pipe.txt"))).message).toContain("not a regular file");
});

test("a missing file, another type, a folder and too many files each have their own error", async () => {
  const files = createFiles({ roots: [rootWith({ "a/1.md": "", "a/2.md": "", "b.pptx": "" })], maxFiles: 1 });
  expect(await codeOf(files.read("c.md"))).toBe("not_found");
  expect((await failure(files.read("b.pptx"))).message).toContain("Only pdf");
  expect((await failure(files.read("a"))).message).toContain("folder");
  expect(await codeOf(textsOf(files))).toBe("too_many_files");
});
