import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { failure, folderWith, skill, writeFiles } from "../../test-support/index.js";
import { createRuntime, defineTool, disabledIn } from "../index.js";
import { fakeClock } from "../testing/index.js";

function office(options) {
  const execute = vi.fn((_, input) => input);
  const skills = [
    skill("send", {
      version: "1.3.0",
      safety_tags: ["sends_message"],
      parameters: { to: { type: "string" }, urgent: { default: false } },
      execute,
    }),
    skill("flow", { safety_tags: ["sends_message"], steps: [{ skill: "send", with: { to: "ann" } }] }),
    skill("wrapper", { safety_tags: [], dependencies: ["send"] }),
    skill("read", { safety_tags: ["network", "reads_files"] }),
    skill("untagged"),
    skill("uses_untagged", { safety_tags: [], dependencies: ["untagged"] }),
    skill("uses_writer", { safety_tags: [], dependencies: ["db"] }),
  ];
  const db = defineTool({ safety_tags: ["writes_data"], create: () => ({}) });
  return { runtime: createRuntime({ skills, tools: { db }, ...options }), execute };
}

describe("confirm", () => {
  it.each([undefined, () => false, () => "yes", () => Promise.reject(new Error("offline"))])(
    "refuses without a plain true (%#)",
    async (approve) => {
      const { runtime, execute } = office({ approve });
      expect(await failure(runtime.run("flow"))).toMatchObject({ code: "approval_refused", skill: "send" });
      expect(execute).not.toHaveBeenCalled();
    },
  );

  it("asks once, at the step that acts, for the validated input, which nobody can change afterwards", async () => {
    const given = { to: "bo" };
    const approve = vi.fn(({ input }) => ((given.to = "eve"), !Reflect.set(input, "to", "eve")));
    const { runtime } = office({ approve });
    await runtime.run("flow", {}, { caller: "me" });
    expect(approve.mock.calls).toMatchObject([
      [{ skill: "send", version: "1.3.0", input: { to: "ann", urgent: false }, caller: "me" }],
    ]);
    given.to = "bo";
    expect((await runtime.run("send", given)).output.to).toBe("bo");
  });

  it("asks for a skill whose tool has side effects, and not for one that states nothing", async () => {
    const { runtime } = office();
    expect((await failure(runtime.run("uses_writer"))).code).toBe("approval_refused");
    expect((await runtime.run("untagged")).output).toBe("untagged");
  });

  it("does not count a person's time against the workflow's timeout", async () => {
    const clock = fakeClock();
    const { runtime } = office({ clock, approve: () => clock.advance(3_600_000).then(() => true) });
    expect((await runtime.run("flow")).output.to).toBe("ann");
    expect(clock.pending).toBe(0);
  });

  it("can be cancelled while it waits", async () => {
    const stop = new AbortController();
    const { runtime } = office({ approve: () => new Promise(() => stop.abort()) });
    expect((await failure(runtime.run("flow", {}, { signal: stop.signal }))).code).toBe("cancelled");
  });
});

it("shows and runs only what is read-only through and through", async () => {
  const { runtime } = office({ safety: "read-only", approve: () => true });
  expect(runtime.list().map((listing) => listing.skill.name)).toEqual(["read"]);
  for (const name of ["flow", "wrapper", "untagged", "uses_untagged", "uses_writer"])
    expect((await failure(runtime.run(name))).code).toBe("permission_denied");
});

it("never reads a mistyped level as open", () => {
  expect(() => office({ safety: "readonly" })).toThrow(/must be open, confirm or read-only/);
});

describe("the disabled list", () => {
  const codeOf = (running) =>
    running.then(
      () => "ran",
      ({ code }) => code,
    );

  it.each([
    ["send@1.3.0", "disabled"],
    ["send@>=1.2 <2", "disabled"],
    ["send", "disabled"],
    ["@team/send@^1.3.0", "disabled"],
    ["send@1.2.x", "ran"],
    ["sender", "ran"],
    ["send@broken", "invalid_options"],
  ])("with %s, a nested call is %s, from the next call on", async (entry, code) => {
    const disabled = [];
    const { runtime } = office({ safety: "open", disabled });
    expect(await codeOf(runtime.run("flow"))).toBe("ran");
    disabled.push(entry);
    expect(await codeOf(runtime.run("flow"))).toBe(code);
  });

  it("stops a call that was waiting for approval", async () => {
    const disabled = [];
    expect(await codeOf(office({ disabled, approve: () => disabled.push("send") > 0 }).runtime.run("flow"))).toBe(
      "disabled",
    );
  });

  it("takes what it can read of a faulty edit, and warns of the rest", async () => {
    const root = folderWith({ "a.yaml": "disabled: []" });
    const { runtime } = office({ safety: "open", disabled: disabledIn(join(root, "a.yaml")) });
    await runtime.run("read");
    writeFiles(root, { "a.yaml": "disabled: [send@1.3.0, other@latest]" });
    expect(await codeOf(runtime.run("flow"))).toBe("disabled");
    expect((await runtime.run("read")).warnings).toEqual([
      expect.stringContaining("a.yaml:1: disabled[1] must be like"),
    ]);
  });

  it("follows a file, and keeps the last list through a broken edit", async () => {
    const root = folderWith({});
    const { runtime } = office({ safety: "open", disabled: disabledIn(join(root, "a.yaml")) });
    const codes = [await codeOf(runtime.run("flow"))];
    for (const text of ["disabled: [send@1.3.0]", "disabled: [", "disabled: []"]) {
      writeFiles(root, { "a.yaml": text });
      codes.push(await codeOf(runtime.run("flow")));
    }
    expect(codes).toEqual(["ran", "disabled", "disabled", "ran"]);
  });
});

it("holds a workflow to its own tag when no step has one", async () => {
  const execute = vi.fn(() => Promise.reject(new Error("down")));
  const flow = skill("flow", {
    safety_tags: ["sends_message"],
    steps: [{ skill: "untagged" }],
    fallback: [{ retry: 2 }],
  });
  const runtime = createRuntime({ skills: [flow, skill("untagged", { execute })] });
  expect(await failure(runtime.run("flow"))).toMatchObject({ code: "approval_refused", skill: "flow" });
  expect((await failure(runtime.run("flow", {}, { approve: () => true }))).acted).toBe(true);
  expect(execute).toHaveBeenCalledOnce();
});
