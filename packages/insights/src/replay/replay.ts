import { type AskOptions, createAgent, createAgentTool } from "@skills/agent";
import {
  buildTrace,
  createRuntime,
  isRecord,
  type Problem,
  type RunEvent,
  type RunOptions,
  type Runtime,
  type RuntimeOptions,
  type Skill,
  SkillError,
  type Trace,
} from "@skills/core";
import { hasEffects, replaceCode, stepsIn } from "@skills/core/internal";
import { compare } from "./compare.js";
import { type Divergence, Player } from "./player.js";
import { flatten, FORMAT, type RecordedStep, type Recording } from "./recording.js";
import { readRecording } from "./recording-of.js";
import { revive } from "./revive.js";
import { sealed } from "./seal.js";

export interface ReplayOptions {
  /** Today's skills. */
  skills: RuntimeOptions["skills"];
  /** Names of fields that may differ, such as a random `id`. `prompt` and `args` stand for all that models and tools are asked. */
  ignore?: readonly string[];
}

export interface Replay {
  /** Empty when today's code does just what the run did. */
  divergences: Divergence[];
  /** The skills whose own code, steps or prompt ran. */
  ran: string[];
  /** The skills that gave their recorded result in place of running. Only their contracts were checked. */
  stoodIn: { skill: string; why: string }[];
  trace: Trace;
  /** What happened today, with no more data than it used. Absent if it asked for something that was not recorded. */
  recording?: Recording;
}

/** A clock reading this near to the run is one that the run took. */
const MARGIN = 60_000;

/** Runs today's skills against a run's recorded model and tool replies, with no network and no side effect. */
export async function replay(recorded: Recording, options: ReplayOptions): Promise<Replay> {
  checkRecording(recorded);
  const tolerance = {
    ignore: new Set(options.ignore),
    from: recorded.at - 1000,
    until: recorded.at + recorded.ms + MARGIN,
  };
  const player = new Player(recorded, tolerance);
  const standIns = new Map<string, string>();
  const { skills, tools } = replaceCode(options.skills, (skill) => {
    const why = whyNotRun(skill, recorded);
    if (why) standIns.set(skill.name, why);
    return why ? player.standIn(skill.name) : undefined;
  });

  const events: RunEvent[] = [];
  const problems: Problem[] = [];
  const runtime = createRuntime({
    skills,
    tools: {
      ...Object.fromEntries(tools.map((name) => [name, player.tool(name)])),
      model: player.model(),
      agent: createAgentTool(recorded.ask?.settings),
    },
    config: revive(recorded.config) as RuntimeOptions["config"],
    stores: { traces: { record: (event) => void events.push(event) } },
    payloads: true,
    approve: player.approver(),
    onProblem: (problem) => problems.push(problem),
  });
  const { divergences } = player;
  const onNetwork = (): unknown =>
    divergences.push({ kind: "network", where: recorded.name, message: "It reaches for the network without a tool." });
  await sealed(recorded.at, onNetwork, () => start(runtime, recorded)).catch((error: SkillError) => {
    // A run's failure is in its trace. Anything else kept it from starting.
    if (!error.traceId) throw error;
  });

  const trace = buildTrace(events);
  const now = readRecording(trace);
  const called = [...new Set(stepsIn(trace).map(({ skill }) => skill))];
  const stoodIn = called.filter((skill) => standIns.has(skill)).map((skill) => ({ skill, why: standIns.get(skill)! }));
  const recording = {
    ...now,
    traceId: recorded.traceId,
    at: recorded.at,
    ms: recorded.ms,
    unplayable: recorded.unplayable,
  };
  return {
    divergences: [
      ...missing(recorded, trace, problems),
      ...divergences,
      ...unplayed(recorded, player, standIns),
      ...compare(recorded, now, standIns, tolerance),
    ],
    ran: called.filter((skill) => !standIns.has(skill)),
    stoodIn,
    trace,
    recording: player.ranDry || divergences.some(({ kind }) => kind === "network") ? undefined : recording,
  };
}

function checkRecording(given: unknown): void {
  const refusal = (message: string): SkillError => new SkillError("invalid_input", message);
  const { v, steps, replies, calls, chosen, unplayable } = Object(given);
  if (typeof v === "number" && v !== FORMAT)
    throw refusal(`The recording has format ${v}, and this release reads ${FORMAT}. Upgrade to replay it.`);
  if (v !== FORMAT || ![steps, replies, calls, chosen].every(Array.isArray) || !isRecord(unplayable))
    throw refusal("This is not a recording. Make one with recordingOf(trace), or agent-skills trace save.");
}

/** A skill's tags are all that tells what its own code does, so it runs only if they leave no doubt. */
function whyNotRun({ name, safety_tags: tags, dependencies }: Skill, { unplayable }: Recording): string | undefined {
  if (!tags) return "it states no safety_tags, so it may have side effects. If it has none, give it safety_tags: []";
  if (hasEffects(tags)) return "it has side effects";
  if (tags.length > 0 && dependencies.every((each) => each === "model"))
    return `it is tagged ${tags.join(", ")}, and uses no tool that could be recorded`;
  return Object.hasOwn(unplayable, name) ? unplayable[name] : undefined;
}

function start(runtime: Runtime, { name, ask, steps, caller, taskId }: Recording): Promise<unknown> {
  const options: RunOptions = { caller, taskId };
  if (!ask) return runtime.run(name, revive(steps[0]?.input), options);
  const { request, history, scene, settings } = ask;
  return createAgent({ ...settings, runtime, embedder: false }).ask(request, {
    ...options,
    history,
    scene,
  } as AskOptions);
}

/** The skills that the run used, and that today do not load or would not be shown to the model. */
function missing({ name, chosen }: Recording, { shown }: Trace, problems: Problem[]): Divergence[] {
  const broken = problems.filter(({ skill = "" }) => skill === name || chosen.includes(skill));
  return [
    ...broken.map(({ skill, message }): Divergence => ({ kind: "step", where: skill!, message })),
    ...chosen
      .filter((skill) => !shown.includes(skill))
      .map((skill): Divergence => ({
        kind: "shown",
        where: "ask",
        message: `${skill} is no longer shown for this request.`,
        now: shown,
      })),
  ];
}

/** The replies that nothing asked for, apart from those of the skills that did not run. */
function unplayed(
  recorded: Recording,
  { replies, calls }: Player,
  standIns: ReadonlyMap<string, string>,
): Divergence[] {
  const inside = (step: RecordedStep): RecordedStep[] =>
    standIns.has(step.skill) ? flatten([step]) : (step.steps ?? []).flatMap(inside);
  const excused = new Set(recorded.steps.flatMap(inside).map(({ skill }) => skill));
  const left: Divergence[] = [
    ...replies.left.map(
      ({ skill }) => ({ kind: "prompt", where: skill, message: "It asks the model less often than it did." }) as const,
    ),
    ...calls.left.map(
      ({ skill, tool, method, args }) =>
        ({
          kind: "tool",
          where: skill,
          message: `It no longer makes a call of ${tool}${method && "."}${method}.`,
          recorded: args,
        }) as const,
    ),
  ];
  return left.filter(({ where }) => !excused.has(where));
}
