// A throwaway Verdaccio on loopback, for `npm run registry` and the end-to-end tests.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runServer } from "verdaccio";

/**
 * It has one user, whose token publishes, and no uplink, so it never asks another registry for anything.
 * @param {{ port?: number, readers?: "$all" | "$authenticated" }} options
 */
export async function startRegistry({ port = 0, readers = "$all" } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "skills-registry-"));
  const config = {
    configPath: join(folder, "config.yaml"),
    self_path: join(folder, "config.yaml"),
    storage: join(folder, "storage"),
    auth: { htpasswd: { file: join(folder, "htpasswd"), max_users: 1 } },
    uplinks: {},
    packages: { "**": { access: readers, publish: "$authenticated", unpublish: "$authenticated" } },
    max_body_size: "50mb",
    log: { type: "stdout", format: "json", level: "fatal" },
  };
  /** @type {import("node:http").Server} */
  const server = await runServer(Object(config));
  async function stop() {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  }
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${Object(server.address()).port}/`;
    return { url, token: await signUp(url), folder, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** @param {string} url @returns {Promise<string>} */
async function signUp(url) {
  const response = await fetch(`${url}-/user/org.couchdb.user:publisher`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "publisher", password: randomUUID() }),
  });
  if (!response.ok) throw new Error(`The registry refused its first user with status ${response.status}.`);
  return Object(await response.json()).token;
}
