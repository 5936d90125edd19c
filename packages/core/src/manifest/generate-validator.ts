// A build step: precompiles skill.schema.json, so that checking a manifest costs no start-up time.
import { readFileSync, writeFileSync } from "node:fs";
import { validatorSource } from "../schema/compile.js";

const schema = JSON.parse(readFileSync("skill.schema.json", "utf8"));
writeFileSync("src/manifest/validator.generated.js", validatorSource(schema));
