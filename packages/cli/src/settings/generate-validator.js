// A build step: precompiles settings.schema.json, so that checking the settings costs no start-up time.
import { readFileSync, writeFileSync } from "node:fs";
import { validatorSource } from "@skills/core/tooling";

const schema = JSON.parse(readFileSync("settings.schema.json", "utf8"));
writeFileSync("src/settings/validator.generated.js", await validatorSource(schema));
