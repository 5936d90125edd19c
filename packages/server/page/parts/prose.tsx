import type { ComponentChildren, VNode } from "preact";

/** The headings, bullets, bold and code of Markdown. Links, images and HTML stay as they were typed. */
export function Prose({ text }: { text: string }): VNode {
  return (
    <div class="prose">
      {text.split(/^```.*\n?/m).map((part, at) => (at % 2 ? <pre key={at}>{part}</pre> : part.split("\n").map(lineOf)))}
    </div>
  );
}

function lineOf(line: string): VNode | null {
  const [start = "", indent, heading] = /^( *)(?:(#{1,6})|[-*]) +/.exec(line) ?? [];
  const look = heading ? "title" : start && (indent ? "bullet inner" : "bullet");
  return line.trim() ? <p class={look}>{inline(line.slice(start.length))}</p> : null;
}

function inline(text: string): ComponentChildren {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, at) => {
    if (at % 2 === 0) return part;
    return part[0] === "`" ? <code key={at}>{part.slice(1, -1)}</code> : <strong key={at}>{part.slice(2, -2)}</strong>;
  });
}
