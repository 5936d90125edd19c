/** A developer's own endpoint, key or mail server must never serve a test. */
export function forgetOwnServices() {
  for (const name of Object.keys(process.env)) {
    if (/^(OPENAI|AGENT_SKILLS|SMTP|SERPER|BRAVE|TAVILY|SEARXNG|WIKIPEDIA)_/i.test(name)) delete process.env[name];
  }
}
