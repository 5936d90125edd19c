import {
  codingPeers,
  type Entrant,
  floor,
  ours,
  ourServers,
  ourWorkflow,
  peers,
  peerServers,
  searchingPeers,
} from "./entrants.js";
import { measureMcp } from "./measure-mcp.js";
import { type Figures, measureInstall, measureWork, type Rig } from "./measure.js";

export interface Target {
  figure: string;
  /** Default: each of ours in the suite. */
  entrant?: Entrant;
  /** With `atLeast`, more is better. Both are ratios to the best peer, unless `absolute`. */
  atMost?: number;
  atLeast?: number;
  absolute?: boolean;
}

export interface Suite {
  title: string;
  entrants: Entrant[];
  /** Headings, by figure. */
  columns: Record<string, string>;
  targets: Target[];
  /** How many rounds it takes, given the number asked for. Default: that number. */
  rounds?(asked: number): number;
  measure(rig: Rig, entrant: Entrant): Figures | Promise<Figures>;
}

const CPU_COLUMNS = { cpuMs: "CPU ms a task", calls: "Model calls", sentKb: "KB sent" };
const START_COLUMNS = { wallMs: "ms", cpuMs: "CPU ms" };
const short = (asked: number): number => asked * 4 + 1;
const exact = (): number => 1;

export const SUITES: Record<string, Suite> = {
  cpu: {
    title: "Three tool calls and an answer, 10 skills",
    entrants: [floor, ours, ...peers],
    columns: CPU_COLUMNS,
    targets: [{ figure: "cpuMs", atMost: 0.5 }],
    measure: (rig, entrant) => measureWork(rig, entrant, { kind: "cpu", tools: 10, ms: rig.ms }),
  },
  "cpu-1000": {
    title: "The same, 1,000 skills",
    entrants: [floor, ours, ...peers, ...searchingPeers],
    columns: CPU_COLUMNS,
    targets: [{ figure: "cpuMs", atMost: 0.2 }],
    measure: (rig, entrant) => measureWork(rig, entrant, { kind: "cpu", tools: 1000, ms: rig.ms }),
  },
  start: {
    title: "Process start to the first finished task, one skill",
    entrants: [floor, ours, ...peers],
    columns: START_COLUMNS,
    targets: [{ figure: "wallMs", atMost: 0.5 }],
    rounds: short,
    measure: (rig, entrant) => measureWork(rig, entrant, { kind: "start" }),
  },
  load: {
    title: "1,000 tasks in flight, 50 ms model",
    entrants: [floor, ours, ...peers],
    columns: { perSecond: "Tasks a second", peakMb: "Peak MB", cpuMs: "CPU ms a task" },
    targets: [
      { figure: "perSecond", atLeast: 2 },
      { figure: "peakMb", atMost: 0.5 },
    ],
    measure: (rig, entrant) => measureWork(rig, entrant, { kind: "load", inFlight: 1000, ms: rig.ms * 2 }, 50),
  },
  chain: {
    title: "40 KB through three skills, one of which calls the model",
    entrants: [floor, ours, ourWorkflow, ...peers, ...codingPeers],
    columns: { calls: "Model calls", sentKb: "KB sent", writtenKb: "KB written by the model" },
    targets: [
      { figure: "calls", entrant: ours, atMost: 2, absolute: true },
      { figure: "calls", entrant: ourWorkflow, atMost: 1, absolute: true },
      { figure: "writtenKb", atMost: 1, absolute: true },
    ],
    rounds: exact,
    measure: (rig, entrant) => measureWork(rig, entrant, { kind: "chain" }),
  },
  install: {
    title: "Install size",
    entrants: [ours, ...peers],
    columns: { mb: "MB", packages: "Packages" },
    targets: [
      { figure: "mb", atMost: 0.5 },
      { figure: "packages", atMost: 0.5 },
    ],
    rounds: exact,
    measure: measureInstall,
  },
  "mcp-start": {
    title: "MCP over stdio, start to a list of 100 tools",
    entrants: [...ourServers, ...peerServers],
    columns: START_COLUMNS,
    targets: [{ figure: "wallMs", atMost: 1.1 }],
    rounds: short,
    measure: (rig, entrant) => measureMcp(rig, entrant, false),
  },
  "mcp-calls": {
    title: "MCP over stdio, calls",
    entrants: [...ourServers, ...peerServers],
    columns: {
      serialPerSecond: "Calls a second, one at a time",
      serialCpuUs: "CPU µs each",
      perSecond: "Calls a second, 50 in flight",
      cpuUs: "CPU µs each",
    },
    targets: [
      { figure: "serialPerSecond", atLeast: 0.9 },
      { figure: "perSecond", atLeast: 0.9 },
    ],
    measure: (rig, entrant) => measureMcp(rig, entrant, true),
  },
};
