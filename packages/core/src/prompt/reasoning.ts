const OPEN = "<think>";
const CLOSE = "</think>";

/** Only reasoning that leads the reply is removed: further on, the tags are text that the model is talking about. */
export function withoutReasoning(content: string): string {
  if (content.trimStart().startsWith(OPEN)) {
    const end = content.indexOf(CLOSE);
    return end < 0 ? "" : withoutReasoning(content.slice(end + CLOSE.length).trimStart());
  }
  // Some chat templates write the opening tag themselves, so the reply holds only the closing one.
  const lone = /^<\/think>$/m.exec(content);
  if (!lone || content.lastIndexOf(OPEN, lone.index) >= 0) return content;
  return content.slice(lone.index + CLOSE.length).trimStart();
}
