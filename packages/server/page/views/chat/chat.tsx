import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Store, useStore } from "../../lib/store.js";
import { Command, Empty, Heading, Notice } from "../../parts/blocks.js";
import { Select } from "../../parts/controls.js";
import { Prose } from "../../parts/prose.js";
import { Payload } from "../../parts/value.js";
import type { ViewProps } from "../../view.js";
import { Progress } from "../../work/progress.js";
import { Work } from "../../work/work.js";

interface Turn {
  request: string;
  work: Work;
}

/** Kept while the page is open. */
const conversation = new Store<Turn[]>([]);
/** Within this many pixels of the end, the page follows new words. */
const NEAR_END = 160;

function ask(request: string, scene: string): void {
  // A failed turn has a history too, so that "try again" repeats no side effect.
  const history = conversation.value.findLast(({ work }) => work.value.history)?.work.value.history;
  const work = new Work("/ask", { request, history, scene: scene || undefined });
  work.listen(() => conversation.set([...conversation.value]));
  conversation.set([...conversation.value, { request, work }]);
}

function startAfresh(): void {
  conversation.value.at(-1)?.work.stop();
  conversation.set([]);
}

export function Chat({ project: { hasModel, scenes }, params }: ViewProps): VNode {
  const turns = useStore(conversation);
  const [draft, setDraft] = useState(params.say ?? "");
  const [scene, setScene] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const status = turns.at(-1)?.work.value.status;
  const isBusy = status === "running" || status === "paused";

  const page = document.documentElement;
  const wasAtEnd = page.scrollHeight - scrollY - innerHeight < NEAR_END;
  useLayoutEffect(() => void (wasAtEnd && status !== "paused" && scrollTo(0, page.scrollHeight)), [turns]);
  useLayoutEffect(() => void (document.activeElement === document.body && box.current?.focus()), [status]);
  function submit(event: Event): void {
    event.preventDefault();
    if (isBusy || !draft.trim()) return;
    ask(draft.trim(), scene);
    setDraft("");
  }

  return (
    <div class="chat">
      <Heading title="Chat" about="The agent chooses skills, and you see each step.">
        {scenes.length > 0 && (
          <Select
            label="Scene"
            value={scene}
            onChange={setScene}
            options={[["", "All skills"], ...scenes.map((name): [string, string] => [name, name])]}
          />
        )}
        <button type="button" onClick={startAfresh}>
          New chat
        </button>
      </Heading>
      {!hasModel && (
        <Notice tone="info">
          <p>
            No model is set up, so only a request that clearly matches one skill will run. To use a model, set its name,
            with OPENAI_BASE_URL or OPENAI_API_KEY:
          </p>
          <Command text="AGENT_SKILLS_MODEL=NAME agent-skills studio" />
        </Notice>
      )}
      <div class="turns">
        {turns.length === 0 && (
          <Empty title="Ask for something">
            Write in English or Chinese. Skills run for real, and an approval shows exactly what a skill will get.
          </Empty>
        )}
        {turns.map((turn, at) => (
          <Exchange key={at} {...turn} />
        ))}
      </div>
      <form class="composer" onSubmit={submit}>
        <textarea
          ref={box}
          rows={1}
          aria-label="Your request"
          placeholder="Your request. Shift+Enter starts a new line."
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          // Enter also picks a word in a Chinese input method. Safari tells that only by this code.
          onKeyDown={(event) =>
            event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229 && submit(event)
          }
        />
        <button class="primary" aria-disabled={isBusy}>
          Send
        </button>
      </form>
    </div>
  );
}

function Exchange({ request, work }: Turn): VNode {
  const { text, answer = text, output } = work.value;
  const isData = typeof output === "object" && output !== null;
  return (
    <article class="stack wide">
      <p class="request text">{request}</p>
      <Progress work={work}>
        {isData ? <Payload title="Answer" value={output} /> : answer && <Prose text={answer} />}
      </Progress>
    </article>
  );
}
