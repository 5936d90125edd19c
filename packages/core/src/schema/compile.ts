import formats from "ajv-formats";
import { Ajv2020, type CodeOptions } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import type { JsonSchema } from "./json-schema.js";
import type { Validator } from "./validator.js";

// Both are CommonJS, whose default export is typed one level down and exists at both levels.
const addFormats = formats.default ?? formats;
const standaloneCode = standalone.default ?? standalone;

function createAjv(code: CodeOptions = {}, allErrors = true): Ajv2020 {
  // Manifests are checked when they load, so ajv's slow meta-schemas stay out.
  const lenient = { strict: false, strictNumbers: true, meta: false, validateSchema: false, logger: false } as const;
  const ajv = new Ajv2020({ ...lenient, allErrors, verbose: true, ownProperties: true, code });
  return addFormats(ajv, { keywords: false }) as Ajv2020;
}

/** Without `allErrors`, the validator stops at the first fault. */
export function compile(schema: JsonSchema, allErrors = true): Validator {
  return createAjv({}, allErrors).compile(schema);
}

/** An ES module that exports the schema's validator as its default. It requires ajv's helpers, so bundle it. */
export function validatorSource(schema: JsonSchema): string {
  const ajv = createAjv({ source: true, esm: true });
  return standaloneCode(ajv, ajv.compile(schema));
}
