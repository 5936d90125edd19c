/** Passes the model's words on as it writes them, such that all it has said ends with the answer. */
export class Speaker {
  readonly #onText: (text: string) => void;
  /** Of the current reply. */
  #said = "";
  #held = "";
  /** A placeholder is filled in only at the end, so what follows it must wait until then. */
  #waiting = false;
  #spoken = false;

  constructor(onText: (text: string) => void) {
    this.#onText = onText;
  }

  /** Starts a new reply, and gives the function that hears it. */
  listen(): (piece: string) => void {
    this.#said = this.#held = "";
    this.#waiting = false;
    return (piece) => {
      if (this.#waiting) return;
      const text = this.#said ? this.#held + piece : (this.#held + piece).trimStart();
      this.#waiting = text.includes("{{");
      // The answer has no white space after it.
      const ready = text.slice(0, text.search(/\{\{|\{?$/)).trimEnd();
      this.#held = text.slice(ready.length);
      this.#say(ready);
    };
  }

  finish(answer: string): void {
    if (!answer.startsWith(this.#said)) this.#said = "";
    this.#say(answer.slice(this.#said.length));
  }

  #say(text: string): void {
    if (!text) return;
    this.#onText(this.#spoken && !this.#said ? `\n\n${text}` : text);
    this.#said += text;
    this.#spoken = true;
  }
}
