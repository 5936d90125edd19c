import type { ResumeOptions, RunOptions, RunResult, Runtime, Skill, Workbench } from "@skills/core";
import { createEmbedder } from "@skills/model";
import { answerFrom } from "./answer.js";
import { checkHistory, type History } from "./history.js";
import { type AgentSettings, checkRequest, checkSettings, type Request } from "./request.js";
import { narrowTo, type Scene, sceneOf } from "./scene.js";
import { type Served, serveRequest } from "./serve-request.js";
import { openShelf } from "./shelf.js";
import type { Match } from "./shortlist/types.js";

export interface AgentOptions extends Omit<AgentSettings, "embedder"> {
  /** Blends meaning into the ranking. Default: the one that the environment names, if any. `false` means none. */
  embedder?: AgentSettings["embedder"] | false;
  /** The agent uses its `model` tool, or else the model that the environment names. */
  runtime: Runtime;
  scenes?: Readonly<Record<string, Scene>>;
}

interface Streaming {
  /** Hears the model's words as it writes them. All that it hears ends with the answer. */
  onText?: (text: string) => void;
}

export interface AskOptions extends RunOptions, Streaming {
  /** From the last result, to go on with that conversation. */
  history?: History;
  /** Narrows the catalogue: one of the agent's `scenes`, or a scene of its own. */
  scene?: string | Scene;
}

export type AskResult = RunResult & Served;

export interface Agent {
  /** A failure is a SkillError whose `details` hold the `steps` done so far, and the `history` to go on with. */
  ask(request: string, options?: AskOptions): Promise<AskResult>;
  /** Answers the question of a paused run, and goes on. */
  resume(id: string, options: ResumeOptions & Streaming): Promise<AskResult>;
  /** The skills that `ask` would rank first for this request, and why. It calls no chat model. */
  find(
    request: string,
    options?: Omit<AskOptions, "history" | "onText">,
  ): Promise<{ matches: Match<Skill>[]; warnings: string[] }>;
  /** Embeds the catalogue now, so that no request waits for that. It throws if the embedder fails. */
  prepare(options?: Pick<RunOptions, "signal">): Promise<void>;
}

export function createAgent({ runtime, scenes, embedder = createEmbedder(), ...rest }: AgentOptions): Agent {
  const settings = { ...rest, embedder: embedder || undefined };
  checkSettings(settings);

  function requestOf(request: string, { history, scene }: AskOptions): Request {
    checkRequest(request);
    if (history !== undefined) checkHistory(history);
    return { request, history, scene: scene === undefined ? undefined : sceneOf(scene, scenes) };
  }

  type Work = (workbench: Workbench, request: Request) => Promise<unknown>;
  async function serve({ onText }: Streaming, start: (work: Work) => Promise<RunResult>): Promise<AskResult> {
    let served: Served | undefined;
    const result = await start(async (workbench, request) => {
      return (served = await serveRequest(workbench, request, settings, onText)).output;
    });
    // A paused call of one skill had no request, and its output is the answer.
    return {
      ...(served ?? { answer: answerFrom(result.output), steps: [], chosenBy: "match", history: [] }),
      ...result,
    };
  }

  return {
    ask: (request, options = {}) =>
      serve(options, (work) =>
        runtime.task("ask", requestOf(request, options), { ...options, originalQuery: request }, work),
      ),
    resume: (id, options) => serve(options ?? {}, (work) => runtime.resume(id, options, work)),
    async prepare(options = {}) {
      if (!embedder) return;
      await runtime.task("prepare", null, options, async (workbench) =>
        openShelf(workbench, await workbench.visible(), settings).prepare(),
      );
    },
    async find(request, options = {}) {
      const { scene } = requestOf(request, options);
      const { output: matches, warnings } = await runtime.task(
        "find",
        request,
        { ...options, originalQuery: request },
        async (workbench) => {
          const shelf = openShelf(workbench, await narrowTo(workbench, scene), settings);
          return shelf.rank(request, settings.shortlist ?? 10);
        },
      );
      return { matches, warnings };
    },
  };
}
