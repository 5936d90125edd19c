import { notLoaded } from "./errors.js";
import { own, show } from "./json.js";
import type { Manifest } from "./manifest/manifest.js";
import { createRuntime, type Runtime } from "./runtime.js";
import { type Contract, createContract } from "./schema/contract.js";
import type { Validator } from "./schema/validator.js";
import { type Executor, PARTS, type Skill, type SkillParts } from "./skill.js";

export interface SkillAssembly extends Partial<
  Pick<SkillParts, "templates" | "resolved" | "trusted" | "alwaysAsks" | "home">
> {
  manifest: Manifest;
  source: string;
  /** Imports the executor's module. */
  load?: () => unknown;
  validators?: { input: Validator; output: Validator };
  /** In place of the parts that the manifest's JSON Schemas would give. */
  parts?: Partial<SkillParts>;
}

/** Makes a skill from a manifest that is already checked. Built packages call this; people call `defineSkill`. */
export function createSkill<Input = unknown, Output = unknown>(assembly: SkillAssembly): Skill<Input, Output> {
  const { manifest, source, load, validators, parts, templates = {}, resolved = {} } = assembly;
  const contracts = new WeakMap<object, Contract>();
  let executor: Executor | undefined;
  let loading: Promise<Executor> | undefined;
  let runtime: Runtime | undefined;

  async function importExecutor(): Promise<Executor> {
    try {
      return (executor = checkExecutor(await load!(), manifest));
    } catch (cause) {
      throw notLoaded(skill, cause);
    }
  }

  const skill: Skill<Input, Output> = {
    // With the spread first, Node 20 gives each skill a shape of its own, and a large catalogue is slow to read.
    source,
    ...manifest,
    [PARTS]: {
      input: createContract(manifest.inputs, validators?.input),
      output: createContract(manifest.output, validators?.output),
      contractFor: (schema) => contracts.get(schema) ?? contracts.set(schema, createContract(schema)).get(schema)!,
      templates,
      resolved,
      trusted: assembly.trusted,
      alwaysAsks: assembly.alwaysAsks,
      home: assembly.home,
      // A failed load is not kept, so the next call sees a mended file.
      executor: load && (async () => executor ?? (loading ??= importExecutor().finally(() => (loading = undefined)))),
      ...parts,
    },
    async run(input, options = {}) {
      const { tools, config, stores, clock, isolation } = options;
      // The default runtime serves every caller, so one call's tools or settings must never stay in it.
      const chosen =
        tools || config || stores || clock || isolation
          ? createRuntime({ skills: [skill], tools, config, stores, clock, isolation })
          : (runtime ??= createRuntime({ skills: [skill] }));
      return chosen.run<Output>(manifest.name, input, options);
    },
  };
  return Object.freeze(skill);
}

export function checkExecutor(exported: unknown, manifest: Pick<Manifest, "fallback">): Executor {
  const executor = exported as Executor;
  const sources = (manifest.fallback ?? []).flatMap((rung) => ("source" in rung ? rung.source : []));
  const required: [string, unknown][] = [
    ["The executor (execute, or the default export)", executor.default],
    ...sources.map((name): [string, unknown] => [`sources.${name}`, own(executor.sources, name)]),
  ];
  if (executor.narrow !== undefined) required.push(["narrow", executor.narrow]);
  for (const [name, value] of required) {
    if (typeof value !== "function") throw new TypeError(`${name} is ${show(value)}, but must be a function.`);
  }
  return executor;
}
