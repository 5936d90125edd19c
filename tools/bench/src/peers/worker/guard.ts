const { Socket } = process.getBuiltinModule("node:net");

/** Refuses every outgoing socket that is not for the mock. The list that it returns fills with those refused. */
export function allowOnly(port: number): string[] {
  const refused: string[] = [];
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: InstanceType<typeof Socket>, ...args: unknown[]) {
    const [first, second] = args.flat();
    const to = typeof first === "object" ? Object(first) : { port: first, host: second };
    if (!to.path && to.host === "127.0.0.1" && Number(to.port) === port) return Reflect.apply(connect, this, args);
    refused.push(to.path ?? `${to.host}:${to.port}`);
    throw new Error(`Only the mock may be reached, not ${refused.at(-1)}.`);
  };
  return refused;
}
