import type { TestProject } from "vitest/node";
import { seedRegistry } from "../../workspace/dist/internal/shipping.js";
import { startRegistry } from "../local-registry.js";
import { forgetOwnServices } from "../own-services.js";
import { ROOT } from "../prepare.js";

declare module "vitest" {
  interface ProvidedContext {
    registry: { url: string; token: string };
  }
}

/** One registry that holds the toolchain, as `npm run registry` makes it. Each file publishes under its own scope. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  process.env.no_proxy = process.env.NO_PROXY = [process.env.no_proxy ?? process.env.NO_PROXY, "127.0.0.1"]
    .filter(Boolean)
    .join(",");
  forgetOwnServices();
  const { url, token, stop } = await startRegistry();
  await seedRegistry(ROOT, { registry: url, token });
  project.provide("registry", { url, token });
  return stop;
}
