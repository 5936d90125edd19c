import fc from "fast-check";
import { forgetOwnServices } from "./own-services.js";

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2027) });

forgetOwnServices();
// These tests reach only loopback, and a proxy would get their requests.
for (const name of Object.keys(process.env)) if (/^(HTTPS?|NO|ALL)_PROXY$/i.test(name)) delete process.env[name];
