// What "fast-check" means in a test. A setup file would load it for the tests that have no use for it too.
import { createRequire } from "node:module";

const fc = createRequire(import.meta.url)("fast-check");
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2027) });

export default fc;
