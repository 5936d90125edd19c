// One job for one entrant, in a fresh process. It prints its figures as a line of JSON.
import type { Create, Mode } from "../workload.js";
import { allowOnly } from "./guard.js";
import { doWork, type Work } from "./jobs.js";

export interface Job {
  /** The URL of the driver's module. */
  driver: string;
  mode: Mode;
  port: number;
  work: Work;
}

const { driver, mode, port, work }: Job = JSON.parse(process.argv[2]!);
const baseURL = `http://127.0.0.1:${port}/v1`;
const refused = allowOnly(port);
const { create }: { create: Create } = await import(driver);

const figures = await doWork(
  work,
  (model, tools) => create({ baseURL, model, tools, mode, instructions: "Use the tools." }),
  baseURL,
);
if (refused.length > 0) throw new Error(`It tried to reach ${refused.join(", ")}.`);
// Descriptor 3, since an entrant may print what it likes.
process.getBuiltinModule("node:fs").writeSync(3, `${JSON.stringify(figures)}\n`);
process.exit();
