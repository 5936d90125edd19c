import { PassThrough, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { LineTransport } from "./line-transport.js";

const ping = (id: number | string) => ({ jsonrpc: "2.0", id, method: "ping" }) as const;
const lineOf = (id: number | string) => `${JSON.stringify(ping(id))}\n`;

async function started() {
  const writes: string[] = [];
  const input = new PassThrough().pause();
  const output = new Writable({ write: (chunk, _, done) => (writes.push(String(chunk)), done()) });
  const heard = { onmessage: vi.fn(), onerror: vi.fn(), onclose: vi.fn() };
  const transport = Object.assign(new LineTransport({ input, output }), heard);
  await transport.start();
  return { input, output, writes, transport };
}

it("reads messages however they are cut, and goes on after one that is not JSON-RPC", async () => {
  const { input, transport } = await started();
  for (const byte of Buffer.from(`${lineOf("茶")}plain words\n{"id":1}\n`)) input.write(Buffer.of(byte));
  input.write(lineOf(2) + lineOf(3));
  await nextTurn();
  expect(transport.onmessage.mock.calls.flat()).toEqual([ping("茶"), ping(2), ping(3)]);
  expect(transport.onerror.mock.calls.flat()).toMatchObject([{ message: "A message was not JSON-RPC." }]);
});

it("writes one turn's answers together, after its input has ended too", async () => {
  const { input, writes, transport } = await started();
  input.end();
  await nextTurn();
  await Promise.all([transport.send(ping(1)), transport.send(ping(2))]);
  await transport.close();
  await transport.drained();
  expect(writes.filter(Boolean)).toEqual([lineOf(1) + lineOf(2)]);
});

it("closes, and says why, when the client stops reading", async () => {
  const { output, transport } = await started();
  output.destroy(new Error("EPIPE"));
  await nextTurn();
  expect(transport.onerror.mock.calls.flat()).toMatchObject([{ message: "EPIPE" }]);
  expect(transport.onclose).toHaveBeenCalledOnce();
  await expect(transport.send(ping(1))).rejects.toThrow("closed");
  await transport.drained();
});
