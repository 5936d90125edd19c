import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startRegistry } from "../../../repo/local-registry.js";
import { packInto } from "../../../repo/pack.js";

/** A real registry on loopback that holds the core, which a release installs beside the skill that it tests. */
export async function startRegistryWithCore(): ReturnType<typeof startRegistry> {
  const registry = await startRegistry();
  const { url, token, folder } = registry;
  try {
    const env = { ...process.env, [`npm_config_${url.replace("http:", "")}:_authToken`]: token };
    for (const { filename } of await packInto(folder, ["@skills/core"])) {
      const args = ["publish", `--registry=${url}`, `--@skills:registry=${url}`, filename];
      await promisify(execFile)("npm", args, { cwd: folder, env });
    }
    return registry;
  } catch (error) {
    await registry.stop();
    throw error;
  }
}
