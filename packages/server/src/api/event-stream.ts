/** Unread bytes at which a client is given up on. A run cannot be made to wait for its listener. */
const MOST_UNREAD = 8 * 2 ** 20;

/** Server-sent events, with keep-alives and a bounded buffer. */
export class EventStream {
  readonly body: ReadableStream<Uint8Array>;
  readonly #onGone: () => void;
  readonly #timer: NodeJS.Timeout;
  #queue: ReadableStreamDefaultController<Uint8Array> | undefined;

  /** `onGone` is called if the client leaves or falls too far behind, and `onSilence` before each keep-alive. */
  constructor(keepAliveMs: number, { onGone, onSilence }: { onGone(): void; onSilence(): void }) {
    this.#onGone = onGone;
    this.body = new ReadableStream<Uint8Array>(
      { start: (queue) => void (this.#queue = queue), cancel: () => this.#giveUp() },
      new ByteLengthQueuingStrategy({ highWaterMark: MOST_UNREAD }),
    );
    this.#timer = setInterval(() => {
      onSilence();
      this.#write(": keep-alive\n\n");
    }, keepAliveMs);
  }

  send(event: string, data: unknown): void {
    this.#write(eventText(event, data));
  }

  /** The last event is not held to the limit, since it may follow a long answer at once and nothing follows it. */
  end(event: string, data: unknown): void {
    clearInterval(this.#timer);
    this.#queue?.enqueue(Buffer.from(eventText(event, data)));
    this.#queue?.close();
    this.#queue = undefined;
  }

  #write(text: string): void {
    if (!this.#queue) return;
    if (this.#queue.desiredSize! > 0) {
      this.#queue.enqueue(Buffer.from(text));
      this.#timer.refresh();
    } else {
      this.#queue.error(new Error(`A client left ${MOST_UNREAD} bytes of events unread, so its run was cancelled.`));
      this.#giveUp();
    }
  }

  #giveUp(): void {
    clearInterval(this.#timer);
    this.#queue = undefined;
    this.#onGone();
  }
}

/** JSON holds no line break, so no text can forge an event. */
function eventText(event: string, data: unknown): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}
