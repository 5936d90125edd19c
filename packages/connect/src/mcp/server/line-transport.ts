import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/server";
import { LARGEST_MESSAGE } from "../identity.js";
import { readMessages } from "../read-messages.js";
import type { Stdio } from "./options.js";

const BATCH_LENGTH = 65_536;
const SENT = Promise.resolve();

/**
 * Unlike the SDK's own transport for stdio, this one outlives its input, so that the calls in hand can answer. It also
 * writes the answers of one turn together, since a write costs as much as a small call.
 */
export class LineTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: Transport["onmessage"];

  readonly #input: Stdio["input"];
  readonly #write: (text: string, done?: () => void) => void;
  readonly #unread = new ReadBuffer({ maxBufferSize: LARGEST_MESSAGE });
  #unsent = "";
  #closed = false;

  constructor({ input, output }: Stdio) {
    this.#input = input;
    // It is bound now, since standard output is about to be diverted.
    this.#write = output.write.bind(output);
    output.on("error", (error) => this.#fail(error));
  }

  async start(): Promise<void> {
    this.#input.on("data", this.#read).resume();
  }

  send(message: JSONRPCMessage): Promise<void> {
    if (this.#closed) return Promise.reject(new Error("The connection has closed."));
    if (!this.#unsent) process.nextTick(this.#flush);
    this.#unsent += serializeMessage(message);
    if (this.#unsent.length > BATCH_LENGTH) this.#flush();
    return SENT;
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#input.off("data", this.#read).pause();
    this.onclose?.();
  }

  /** Resolves once all that was sent has left, or has failed to. */
  drained(): Promise<void> {
    this.#flush();
    return new Promise((resolve) => this.#write("", resolve));
  }

  readonly #flush = (): void => {
    const text = this.#unsent;
    this.#unsent = "";
    if (text) this.#write(text);
  };

  readonly #read = (chunk: Buffer): void => {
    try {
      this.#unread.append(chunk);
    } catch (error) {
      return this.#fail(error as Error);
    }
    readMessages(this.#unread, this);
  };

  #fail(error: Error): void {
    if (!this.#closed) this.onerror?.(error);
    void this.close();
  }
}
