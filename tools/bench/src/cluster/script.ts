// What the imitated model and provider say when they work.

/** Names a run, in all that it sends. */
export const MARK = /run\d+x/;
export const markOf = (index: number): string => `run${index}x`;
export const linkOf = (mark: string): string => `https://example.org/${mark}`;
export const REQUESTS = {
  digest: (mark: string): string => `Digest ${mark}, twice`,
  email: (mark: string): string => `Email ann@example.org about ${mark}`,
};

/** Calls a tool, and then answers with that step's output, or with `failed`. */
export function modelReply({ messages }: { messages: { role: string; content: string | null }[] }): object {
  const request = messages.findLast(({ role }) => role === "user")!.content!;
  const mark = MARK.exec(request)![0];
  const emails = request.includes(REQUESTS.email(mark));
  const result = messages.findLast(({ role }) => role === "tool")?.content;
  if (result) {
    const reference = emails ? "{{send_email.accepted[0]}}" : "{{twice}}";
    return completion({ content: (emails ? /accepted/ : /twice.*[\da-f]{64}/s).test(result) ? reference : "failed" });
  }
  // As with a real model, the words differ each time: a run that asked again would send another email.
  const email = { to: ["ann@example.org"], subject: mark, body: `Hello ${crypto.randomUUID()}` };
  const steps = [
    { id: "once", skill: "digest", with: { text: mark } },
    { id: "twice", skill: "digest", with: { text: { $from: "once" } } },
  ];
  const call = { name: emails ? "send_email" : "plan", arguments: JSON.stringify(emails ? email : { steps }) };
  return completion({ content: null, tool_calls: [{ id: "call_1", type: "function", function: call }] });
}

function completion(message: object): object {
  const choice = { index: 0, finish_reason: "stop", message: { role: "assistant", ...message } };
  return { model: "scripted", choices: [choice], usage: { prompt_tokens: 100, completion_tokens: 20 } };
}
