import { SkillError } from "@skills/core";

/** The caller's `onText`, shared by every attempt at one reply. */
export interface Outlet {
  nextAttempt(): TextSink;
}

export interface TextSink {
  write(text: string): void;
  /** Writes what the caller has not yet heard of the reply's final content. */
  end(content: string, startedInReasoning?: boolean): void;
}

/** Text cannot be taken back, so a later attempt may carry on only if it first repeats what was heard, in silence. */
export function createOutlet(onText: (text: string) => void): Outlet {
  let heard = "";
  return {
    nextAttempt() {
      let toRepeat = heard;
      let written = "";
      function write(text: string): void {
        const repeated = text.slice(0, toRepeat.length);
        if (!toRepeat.startsWith(repeated)) throw brokenOff();
        toRepeat = toRepeat.slice(repeated.length);
        written += text;
        const fresh = text.slice(repeated.length);
        heard += fresh;
        if (fresh) onText(fresh);
      }
      return {
        write,
        end(content, startedInReasoning) {
          if (content.startsWith(written)) write(content.slice(written.length));
          // What was written turned out to be reasoning with no opening tag. The answer must still be heard.
          else if (startedInReasoning) write(content);
          if (toRepeat) throw brokenOff();
        },
      };
    },
  };
}

function brokenOff(): SkillError {
  const message = "The model's reply broke off after part of it was shown, and a second try began differently.";
  return new SkillError("model_error", `${message} Ask again.`);
}
