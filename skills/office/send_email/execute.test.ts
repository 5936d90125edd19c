import { once } from "node:events";
import { connect, createServer } from "node:net";
import { inspect } from "node:util";
import { failCases } from "@skills/core/testing";
import skill from "@skills/send-email";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { cert, mailServer } from "./test-support/mail-server.js";

const INPUT = { to: ["ann@example.org"], subject: "Tea", body: "It is **ready**." };
const PASSWORD = "p@ss/7";
const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });
const send = (settings, input = {}, options = {}) =>
  skill.run({ ...INPUT, ...input }, { approve: () => true, config: { send_email: settings }, ...options });
const failure = (...args) => send(...args).catch((error) => error);

// A developer's own account must never be used.
beforeEach(() => {
  for (const name of Object.keys(process.env)) if (name.startsWith("SMTP_")) vi.stubEnv(name, undefined);
});

describe("the message", () => {
  it("goes as text and HTML, once to each address", async () => {
    const { settings, inbox } = await mailServer();
    const input = { to: ["张伟 <wei@Example.org>"], cc: ["WEI@example.org", "bo@example.org"], subject: "周报 ☕" };
    const { output, degraded } = await send(settings, { ...input, body: "# 进展\r\n.\r\n**完成**" });

    expect(output).toMatchObject({ accepted: ["wei@example.org", "bo@example.org"], refused: [] });
    expect(degraded).toEqual([]);
    expect(inbox).toMatchObject([
      {
        recipients: output.accepted,
        messageId: output.message_id,
        from: { name: "Reports", address: "reports@example.org" },
        to: [{ name: "张伟", address: "wei@example.org" }],
        cc: [{ address: "bo@example.org" }],
        subject: "周报 ☕",
        text: expect.stringMatching(/^# 进展\s+\.\s+\*\*完成\*\*/),
        html: expect.stringMatching(/<h1 id="进展">进展<\/h1>.*<strong>完成<\/strong>/s),
      },
    ]);
  });

  it("keeps raw HTML as text, and embeds no image", async () => {
    const { settings, inbox } = await mailServer();
    const body = '<img src="https://t.example/a"> <script>x</script> ![<b>](https://t.example/b) [c](javascript:d)';
    await send(settings, { body });
    expect(inbox[0].html).not.toMatch(/<(img|script|a|b)\b/);
    expect(inbox[0].html).toContain("[&lt;b&gt;] (https://t.example/b)");
  });

  it.each(["\r\n", "\n", "\r", "\u2028", "\u0085"])("gains no header from %j in the subject", async (lineBreak) => {
    const { settings, inbox } = await mailServer();
    await send(settings, { subject: `Tea${lineBreak}Bcc: eve@evil.test` });
    expect(inbox).toMatchObject([{ subject: "Tea Bcc: eve@evil.test", recipients: INPUT.to }]);
    expect(inbox[0].headers.map(({ key }) => key)).not.toContain("bcc");
  });

  it("takes its first line for a subject, if it is given none", async () => {
    const { settings, inbox } = await mailServer();
    await send(settings, { subject: undefined, body: "# Tea \\[green\\] *now*\n\nCome in." });
    expect(inbox).toMatchObject([{ subject: "Tea [green] now" }]);
  });

  it("cuts a long first line between characters", async () => {
    const { settings, inbox } = await mailServer();
    await send(settings, { subject: undefined, body: `a${"🍵".repeat(200)}` });
    expect(inbox[0].subject).toBe(`a${"🍵".repeat(124)}`);
  });

  it("has one Message-ID for one task", async () => {
    const { settings } = await mailServer();
    const idOf = async (taskId) => (await send(settings, {}, { taskId })).output.message_id;
    expect(await idOf("a")).toBe(await idOf("a"));
    expect(await idOf("a")).not.toBe(await idOf("b"));
  });

  it("is not sent without approval", async () => {
    const { settings, inbox } = await mailServer();
    expect(await failure(settings, {}, { approve: undefined })).toMatchObject({ code: "approval_refused" });
    expect(inbox).toEqual([]);
  });
});

describe("recipients", () => {
  it.each([
    "the team",
    "ann@example.org\r\nBcc: eve@evil.test",
    "ann@example.org, eve@evil.test",
    "ann@example.org <eve@evil.test>",
    '"eve@evil.test"@example.org',
  ])("refuses %j before anyone is asked to approve it", async (address) => {
    const approve = vi.fn();
    expect(await failure({}, { cc: [address] }, { approve })).toMatchObject({ code: "invalid_input" });
    expect(approve).not.toHaveBeenCalled();
  });

  it.each([
    ["eve@example.org.evil.test", "permission_denied"],
    ["eve@notexample.org", "permission_denied"],
    ["eve@sub.example.org", "permission_denied"],
    ["eve@ex\u0430mple.org", "permission_denied"],
    ["example.org <eve@evil.test>", "permission_denied"],
    ["xbo@example.com", "permission_denied"],
    ["eve%evil.test@example.org", "invalid_input"],
    ["evil.test!eve@example.org", "invalid_input"],
  ])("sends to nobody when %s is outside the allow-list", async (address, code) => {
    const { settings, inbox } = await mailServer();
    const allow = ["example.org", "bo@example.com"];
    expect(await failure({ ...settings, allow }, { cc: [address] })).toMatchObject({ code, acted: false });
    expect(inbox).toEqual([]);
  });

  it("matches the allow-list in any case, and takes an empty one to allow nobody", async () => {
    const { settings } = await mailServer();
    const to = ["Ann@EXAMPLE.org", "bo@example.com"];
    expect((await send({ ...settings, allow: "@Example.ORG, Bo@example.com" }, { to })).output.accepted).toHaveLength(
      2,
    );
    expect(await failure({ ...settings, allow: [] })).toMatchObject({ code: "permission_denied" });
  });

  it("names those that the server refuses, and fails only if it refuses all", async () => {
    const { settings, inbox } = await mailServer({
      onRcptTo: ({ address }, _, done) => done(address.startsWith("gone") ? refusal(550, "No such user") : undefined),
    });
    expect(await send(settings, { cc: ["gone@example.org"] })).toMatchObject({
      output: { accepted: INPUT.to, refused: [{ address: "gone@example.org", reason: "550 No such user" }] },
      degraded: [{ fallback: "some_recipients" }],
    });
    expect(await failure(settings, { to: ["gone@example.org"] })).toMatchObject({ acted: false, retryable: false });
    expect(inbox).toHaveLength(1);
  });
});

describe("signing in", () => {
  const login = { user: "me@example.org", password: PASSWORD };
  const guarded = async (more = {}) => {
    const onAuth = vi.fn(({ username, password }, _, done) =>
      password === PASSWORD ? done(null, { user: username }) : done(refusal(535, `${password} ${btoa(password)}?`)),
    );
    return { ...(await mailServer({ authOptional: false, onAuth, ...more })), onAuth };
  };

  it.each(["smtp", "smtps"])("works over verified TLS with %s://, from the environment", async (scheme) => {
    const { port, inbox } = await guarded({ secure: scheme === "smtps" });
    vi.stubEnv("SMTP_URL", `${scheme}://me%40example.org:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`);
    await send({ ca: cert });
    expect(inbox).toMatchObject([{ secure: true, from: { address: "me@example.org" } }]);
  });

  it.each([
    ["offers no TLS", { disabledCommands: ["STARTTLS"], allowInsecureAuth: true }],
    ["has an untrusted certificate", {}],
  ])("keeps the password from a server that %s, where TLS is required", async (_, more) => {
    const { settings, onAuth } = await guarded(more);
    const error = await failure({ ...settings, ...login, require_tls: true });
    expect(error).toMatchObject({ acted: false, message: expect.stringContaining("no trusted TLS") });
    expect(onAuth).not.toHaveBeenCalled();
  });

  it("names a wrong password as such, tries it once, and shows it nowhere", async () => {
    const { settings, onAuth } = await guarded();
    const events = [];
    const error = await failure({ ...settings, ...login, password: "wr0ng" }, {}, { onEvent: (e) => events.push(e) });
    expect(error).toMatchObject({ code: "permission_denied", acted: false });
    expect(onAuth).toHaveBeenCalledOnce();
    expect(inspect([error, events], { depth: null })).not.toMatch(new RegExp(`wr0ng|${btoa("wr0ng")}`));
  });
});

describe("faults", () => {
  /** A server behind a relay, which is cut when the whole message is in, before the server can answer. */
  async function cutAfterData() {
    const onData = vi.fn((stream) => stream.resume().on("end", () => client.destroy()));
    const { port, settings } = await mailServer({ onData });
    let client;
    const relay = createServer((socket) => (client = socket).pipe(connect(port, "127.0.0.1")).pipe(socket));
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void relay.close());
    return { onData, settings: { ...settings, url: `smtp://127.0.0.1:${relay.address().port}` } };
  }

  it("does not repeat a message that may have arrived", async () => {
    const { settings, onData } = await cutAfterData();
    expect(await failure(settings)).toMatchObject({ acted: true, retryable: false });
    expect(onData).toHaveBeenCalledOnce();
  });

  it.each(["onConnect", "onMailFrom"])("tries again after a passing refusal at %s, with one approval", async (hook) => {
    const replies = [refusal(451, "Try later")];
    const { settings, inbox } = await mailServer({ [hook]: (...args) => args.at(-1)(replies.shift()) });
    const approve = vi.fn(() => true);
    expect(await send(settings, {}, { approve })).toMatchObject({ degraded: [{ fallback: "retry" }] });
    expect([inbox.length, approve.mock.calls.length]).toEqual([1, 1]);
  });

  it("knows that a message which the server turned down was not sent", async () => {
    const { settings } = await mailServer({
      onData: (stream, _, done) => stream.resume().on("end", () => done(refusal(554, "Looks like spam"))),
    });
    expect(await failure(settings)).toMatchObject({ acted: false, message: expect.stringContaining("like spam") });
  });

  it("hangs up when it is cancelled", async () => {
    const cancel = new AbortController();
    const onClose = vi.fn();
    const { settings } = await mailServer({ onMailFrom: () => cancel.abort(), onClose });
    expect(await failure(settings, {}, { signal: cancel.signal })).toMatchObject({ code: "cancelled" });
    await vi.waitFor(() => expect(onClose).toHaveBeenCalled(), 20_000);
  });
});

it.for(failCases(skill, { input: INPUT }).map(({ name }, at) => ({ name, at })))("survives $name", async ({ at }) => {
  const config = { send_email: (await mailServer()).settings };
  await expect(failCases(skill, { input: INPUT, config })[at].run()).resolves.toBeUndefined();
});
