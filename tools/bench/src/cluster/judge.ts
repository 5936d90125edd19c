// What is wrong with a run, from what its client heard and what really arrived.
import type { Ended, Failure } from "./client.js";
import type { Upstreams } from "./upstreams.js";

export const OFFENCES = {
  lost: "Runs lost",
  unclear: "Errors that no fault explains",
  wrong: "Wrong results",
  twice: "Emails sent twice",
  untold: "Sent without approval, or after an error that did not say it may have acted",
  missing: "Emails or notices that were reported done and never arrived",
  unmarked: "Notices repeated without saying so",
  trace: "Runs without exactly one trace that ends as they did",
} as const;
export type Offence = keyof typeof OFFENCES;

/** A run's traces as the API gives them. */
export interface Traced {
  read: string | undefined;
  listed: string | undefined;
}

/** The errors that the faults can cause. */
const CAUSED: [kind: RegExp, codes: string[]][] = [
  [/./, ["worker_died", "cluster_unavailable"]],
  [/search|workflow with/, ["upstream_error", "upstream_changed", "timeout"]],
  [/ask/, ["model_error"]],
  [/email|notice/, ["outcome_unknown", "timeout"]],
  [/email/, ["upstream_error", "approval_refused"]],
];

/** A model may answer although a step failed, and the reply then lists that step. */
export function failureOf({ reply }: Ended): Failure | undefined {
  return reply?.error ?? reply?.steps?.find(({ error }) => error)?.error;
}

export function offencesOf(ended: Ended, got: Pick<Upstreams, "emails" | "notices">, traced: Traced): Offence[] {
  const { order, reply, traceIds } = ended;
  const failure = failureOf(ended);
  if (!reply || reply.status === "paused" || /not_found|run_lost/.test(failure?.code ?? "")) return ["lost"];
  const notices = got.notices.get(order.mark) ?? [];
  const arrived = got.emails.of(order.mark) + notices.length;
  const refused = order.sends === "email" && !order.approves;
  // An ask that fails lists the steps that it had done.
  const told = !failure || failure.acted === true || reply.steps?.some(({ error }) => !error || error.acted);
  const explained = CAUSED.some(([kind, codes]) => kind.test(order.kind) && codes.includes(failure?.code ?? ""));
  // A request that Redis was away for starts nothing: there is no trace, or the run stays paused.
  const turnedAway = reply.error?.code === "cluster_unavailable" && !reply.error.traceId;
  const [accepted, last] = [!turnedAway || traceIds.size > 0, turnedAway ? "paused" : reply.status];
  const found: Record<Exclude<Offence, "lost">, unknown> = {
    unclear: failure && (!explained || !failure.message || (failure.code === "approval_refused" && !refused)),
    wrong: !failure && (refused || !holds(reply.answer ?? reply.output, order.expected)),
    twice: got.emails.of(order.mark) > 1,
    untold: arrived > 0 && (refused || !told),
    missing: order.sends && !failure && arrived === 0,
    // A slow worker's first try can arrive after another's repeat.
    unmarked:
      notices.filter((each) => !each.may_be_repeat).length > 1 || notices.some(({ id }) => id !== notices[0]!.id),
    trace: accepted && (traceIds.size !== 1 || traced.read !== last || traced.listed !== last),
  };
  return Object.entries(found).flatMap(([offence, is]) => (is ? (offence as Offence) : []));
}

function holds(value: unknown, part: unknown): boolean {
  if (typeof part !== "object") return value === part;
  return Object.entries(part!).every(([key, inner]) => holds(Object(value)[key], inner));
}
