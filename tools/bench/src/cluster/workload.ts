import { createHash } from "node:crypto";
import { type Dice, pick } from "./dice.js";
import { linkOf, markOf, REQUESTS } from "./script.js";

export const CALLERS: string[] = Array.from({ length: 20 }, (_, at) => `user${at}`);
/** In every input that is too long for Redis to hold. */
export const LONG_TEXT: string = "a long value, ".repeat(2000);

export interface Order {
  kind: keyof typeof KINDS;
  mark: string;
  caller: string;
  path: string;
  body: object;
  /** Part of the right output. */
  expected: unknown;
  sends?: "email" | "notice";
  /** The client waits on the request, and does not ask after a job. */
  waits: boolean;
  approves: boolean;
}

type Kind = (mark: string, digest: (text: string) => string) => Pick<Order, "path" | "body" | "expected" | "sends">;
const run = (skill: string, body: object, expected: unknown) => ({ path: `/skills/${skill}/run`, body, expected });
const ask = (request: string, expected: unknown) => ({ path: "/ask", body: { request }, expected });
const to = ["ann@example.org"];

const KINDS: Record<string, Kind> = {
  skill: (mark, digest) => run("digest", { text: mark }, digest(mark)),
  "long input": (mark, digest) => run("digest", { text: mark + LONG_TEXT }, digest(mark + LONG_TEXT)),
  workflow: (mark, digest) => run("chain", { text: mark }, digest(digest(digest(mark)))),
  search: (mark) => run("web_search", { query: mark }, [{ link: linkOf(mark) }]),
  ask: (mark, digest) => ask(REQUESTS.digest(mark), digest(digest(mark))),
  email: (mark) => ({ ...run("send_email", { to, subject: mark, body: "Hi" }, { accepted: to }), sends: "email" }),
  "workflow with email": (mark, digest) => ({ ...run("brief", { topic: mark }, digest(linkOf(mark))), sends: "email" }),
  "ask with email": (mark) => ({ ...ask(REQUESTS.email(mark), to[0]), sends: "email" }),
  notice: (event) => ({ ...run("schedule_notice", { event, time: "in 5 minutes" }, { event }), sends: "notice" }),
};
const MIX = [...Object.keys(KINDS), "skill"];

export function orderOf(dice: Dice, index: number): Order {
  const [kind, caller, mark] = [pick(dice("kind", index), MIX), pick(dice("caller", index), CALLERS), markOf(index)];
  const digest = (text: string): string => createHash("sha256").update(`${caller} ${text}`).digest("hex");
  const [waits, approves] = [dice("waits", index) < 0.5, dice("approves", index) < 0.9];
  return { kind, mark, caller, waits, approves, ...KINDS[kind]!(mark, digest) };
}
