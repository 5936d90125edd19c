import type { Job, JobList, Queue } from "@skills/queue";
import { afterCancel, byDueTime, checkKind, ID, newJob } from "@skills/queue/internal";
import { countWorkers } from "../bull/presence.js";
import { FORMAT, queueOn } from "../bull/tickets.js";
import type { Links } from "../links.js";
import { type Address, draftJob, indexKey, jobKey, parseJob, readJob, replaceJob } from "./records.js";

const READS_AT_ONCE = 200;

export const queueName = (kind: string): string => `jobs-${checkKind(kind)}`;
const ticketId = ({ id }: Address): string => `job-${id}`;

export function queueOf(links: Links, caller: string | undefined): Queue {
  return {
    add: async (kind, data, options = {}) =>
      add(links, newJob(checkKind(kind), caller, data, options)) as Promise<Job<typeof data>>,
    list: async <Data>(kind: string) => list(links, checkKind(kind), caller) as Promise<JobList<Data>>,
    cancel: async <Data>(kind: string, id: string) =>
      cancel(links, { kind: checkKind(kind), caller, id }) as Promise<Job<Data>>,
    hasWorker: async (kind) => (await countWorkers(links, queueName(kind))) > 0,
  };
}

/** In three steps, so that no fault leaves a job that is listed as waiting and has no ticket. */
async function add(links: Links, wanted: Job): Promise<Job> {
  const stored = await draftJob(links, wanted);
  const { job } = stored;
  if (job.state !== "waiting") return job;
  const ticket = { v: FORMAT, id: job.id, caller: job.caller };
  await links.redis.call((client) =>
    queueOn(client, links, queueName(job.kind)).add(job.kind, ticket, {
      jobId: ticketId(job),
      delay: Math.max(job.dueAt - Date.now(), 0),
    }),
  );
  await replaceJob(links, stored, { job });
  return job;
}

async function list(links: Links, kind: string, caller: string | undefined): Promise<JobList> {
  const ids = await links.redis.call((client) => client.zrange(indexKey(links, { kind, caller }), "0", "-1"));
  const { jobs, unreadable }: JobList = { jobs: [], unreadable: [] };
  for (let at = 0; at < ids.length; at += READS_AT_ONCE) {
    const addresses = ids.slice(at, at + READS_AT_ONCE).map((id) => ({ kind, caller, id }));
    const texts = await links.redis.call((client) => client.mget(addresses.map((each) => jobKey(links, each))));
    for (const [index, text] of texts.entries()) {
      try {
        if (text !== null) jobs.push(parseJob(addresses[index]!, text).job);
      } catch (error) {
        unreadable.push((error as Error).message);
      }
    }
  }
  return { jobs: jobs.sort(byDueTime), unreadable };
}

async function cancel(links: Links, address: Address): Promise<Job> {
  const { kind, id } = address;
  for (;;) {
    const stored = ID.test(id) ? await readJob(links, address) : undefined;
    const job = afterCancel(kind, id, stored?.job);
    if (job === stored!.job) return job;
    if (!(await replaceJob(links, stored!, { job }))) continue;
    // Only to free its memory: a ticket that stays finds the job cancelled.
    await links.redis.call((client) => queueOn(client, links, queueName(kind)).remove(ticketId(job))).catch(() => {});
    return job;
  }
}
