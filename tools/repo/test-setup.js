import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2027) });

// A developer's own endpoint, key or proxy must never receive a test's requests.
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI_|AGENT_SKILLS_|SMTP_|(SERPER|BRAVE|TAVILY|SEARXNG|WIKIPEDIA)_|(HTTPS?|NO|ALL)_PROXY$)/i.test(name))
    delete process.env[name];
}
