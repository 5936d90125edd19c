import type { Approve, Caller, RunOptions, RunResult, Runtime, RuntimeOptions, SkillError } from "@skills/core";

type AnySkill = RuntimeOptions["skills"][number];

/** Skills that need a host's tools, settings or stores come in a runtime. */
export type SkillSource = Runtime | AnySkill | readonly AnySkill[];

/** How one tool call ended. `result` is whole, however little of it the model was shown. */
export type ToolOutcome = { skill: string; callId: string | undefined } & (
  | { result: RunResult; error?: undefined }
  | { result?: undefined; error: SkillError }
);

/** Each tool call is one run, with these options. */
export interface ToolOptions extends Omit<RunOptions, "traceId" | "log"> {
  /** The skills to offer, in this order. Default: all. */
  only?: readonly (string | { readonly name: string })[];
  /** Goes before each tool's name, to keep it apart from the host's own tools. */
  prefix?: string;
  /** Gives schemas in the form that OpenAI's strict mode takes, for each skill whose input can be put in it. */
  strict?: boolean;
  /** The most characters of an output that the model reads. A longer one becomes a preview. Default: 40,000. */
  maxOutput?: number;
  /** Default: 128, the most that OpenAI takes in a request. */
  maxTools?: number;
  /** Hears how each call ended. What it throws is ignored: a model told of a failure would repeat a call that has run. */
  onResult?: (outcome: ToolOutcome) => unknown;
}

/** For a framework that gives its tools a context, and can stop to ask a person. */
export interface FrameworkOptions<Context> extends Omit<ToolOptions, "caller" | "approve"> {
  /** A function gets the context that the framework was given for this request. */
  caller?: Caller | ((context: Context) => Caller | Promise<Caller>);
  /** With `"framework"`, the framework's own approval flow is asked before a call that has side effects. */
  approve?: Approve | "framework";
}
