import { AsyncLocalStorage } from "node:async_hooks";
import { Socket } from "node:net";
import { SkillError } from "@skills/core";

interface Seal {
  /** Added to the real time. */
  shift: number;
  onNetwork(): void;
}

const seals = new AsyncLocalStorage<Seal>();
let open = 0;
let restore: (() => void) | undefined;

/**
 * Runs `work` at the time `at`, with `fetch` and sockets refused. Skills read the date and may reach the network
 * without a tool, so the globals are replaced for the while. They act as ever for all other work in the process.
 */
export async function sealed<T>(at: number, onNetwork: () => void, work: () => Promise<T>): Promise<T> {
  if (open++ === 0) restore = replaceGlobals();
  try {
    return await seals.run({ shift: at - seals.exit(() => Date.now()), onNetwork }, work);
  } finally {
    if (--open === 0) restore!();
  }
}

function replaceGlobals(): () => void {
  const { Date: RealDate, fetch: realFetch } = globalThis;
  const { connect } = Socket.prototype;
  const now = (): number => RealDate.now() + (seals.getStore()?.shift ?? 0);
  function refuseIfSealed(): void {
    const seal = seals.getStore();
    if (!seal) return;
    seal.onNetwork();
    throw new SkillError(
      "not_recorded",
      "A replay has no network. Only the calls of a tool, such as http, are recorded.",
    );
  }

  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
    get: (target, key) => (key === "now" ? now : Reflect.get(target, key)),
  });
  // `fetch` may reuse a socket that is open already.
  globalThis.fetch = async (...args) => (refuseIfSealed(), realFetch(...args));
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    refuseIfSealed();
    return Reflect.apply(connect, this, args);
  };
  return () => {
    Object.assign(globalThis, { Date: RealDate, fetch: realFetch });
    Socket.prototype.connect = connect;
  };
}
