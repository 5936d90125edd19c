import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished, vi } from "vitest";
import { skillRepo } from "../../test-support/skill-repo.js";
import { tryProgram } from "./programs.js";
import { openRegistry } from "./registry.js";

vi.mock("./programs.js", { spy: true });

it("finds the versions that a registry lacks, and starts npm for those alone, with the repository's login", async () => {
  const server = createServer(({ url, headers }, response) => {
    const name = decodeURIComponent(url!.slice(1));
    response.writeHead(headers.authorization === "Bearer key" ? 200 : 403, { "content-type": "application/json" });
    const versions = Object.fromEntries(["1.0.0", "2.0.0"].map((version) => [version, { name, version }]));
    response.end(JSON.stringify({ name, "dist-tags": { latest: "2.0.0" }, versions }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const host = `//127.0.0.1:${Object(server.address()).port}/`;
  const { root } = skillRepo({ ".npmrc": `${host}:_authToken=key\nupdate-notifier=false` });
  const wanted = new Map(Object.entries({ "@skills/old": "1.0.0", "@skills/last": "2.0.0", "@skills/new": "3.0.0" }));

  const registry = await openRegistry(root, [...wanted.keys()], { registry: `http:${host}`, token: "" });
  expect([...(await registry.lacking(wanted))]).toEqual(["@skills/new"]);
  expect(vi.mocked(tryProgram).mock.calls.map(([, args]) => args.at(-1))).toEqual(["--json", "@skills/new"]);
});
