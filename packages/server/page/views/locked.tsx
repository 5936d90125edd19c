import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasKey, keepKey } from "../lib/key.js";

/** For a browser that has no key, or that of an earlier start. The address stays, so its view opens next. */
export function Locked(): VNode {
  const [link, setLink] = useState("");
  const [isWrong, setWrong] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    if (keepKey(link)) location.reload();
    else setWrong(true);
  }

  return (
    <form class="empty" onSubmit={submit}>
      <h1>This page needs its key</h1>
      <p>
        {hasKey()
          ? "The key that this browser holds is not the current one: each start makes a new key."
          : "The key keeps other users of this machine out of your runs."}{" "}
        The terminal where <code>agent-skills studio</code> runs shows this line. Open its link, or paste it here.
      </p>
      <code>Open http://127.0.0.1:{location.port}/#key=…</code>
      <div class="row">
        <input
          type="password"
          autocomplete="off"
          aria-label="The studio's link"
          placeholder="The studio's link"
          aria-invalid={isWrong}
          value={link}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
        />
        <button class="primary">Unlock</button>
      </div>
      {isWrong && <p role="alert">Paste the whole link, with its #key= part.</p>}
      <p>If the line is gone, stop the studio with Ctrl+C and start it again.</p>
    </form>
  );
}
