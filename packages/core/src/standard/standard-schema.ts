// The parts of Standard Schema and Standard JSON Schema (standardschema.dev) that are used here.

export interface StandardIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type StandardResult =
  | { readonly value: unknown; readonly issues?: undefined }
  | { readonly issues: readonly StandardIssue[] };

/** The value before a schema's defaults and transforms, or after them. */
export type Side = "input" | "output";

interface ConverterOptions {
  readonly target: "draft-2020-12";
  readonly libraryOptions?: Record<string, unknown> | undefined;
}

/** A schema from Zod 4, ArkType, Valibot or another library that follows the standard. */
export interface StandardSchema {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (value: unknown) => StandardResult | Promise<StandardResult>;
    /** `defineSkill` needs it. It is optional here so that its absence gets a message that names the fix. */
    readonly jsonSchema?: Readonly<Record<Side, (options: ConverterOptions) => Record<string, unknown>>>;
    readonly types?: Readonly<Record<Side, unknown>> | undefined;
  };
}

/** One side's type, or `Otherwise` for a JSON Schema, which gives none. */
export type TypeOf<Schema, S extends Side, Otherwise> = Schema extends StandardSchema
  ? NonNullable<Schema["~standard"]["types"]>[S]
  : Otherwise;

/** A value as it leaves a skill: a `Date`, for one, becomes its text. */
export type AsJson<T> = T extends string | number | boolean
  ? T
  : T extends { toJSON(): infer Json }
    ? Json
    : T extends object
      ? { [Key in keyof T]: AsJson<T[Key]> }
      : T;

/** Some libraries' schemas are functions. */
export function isStandardSchema(value: unknown): value is StandardSchema {
  return typeof Object(value)["~standard"]?.validate === "function";
}
