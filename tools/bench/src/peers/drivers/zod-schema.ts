import { z } from "zod";
import type { Fields } from "../workload.js";

const TYPES = { string: z.string, integer: z.int, boolean: z.boolean };

export function zodOf(fields: Fields): z.ZodObject {
  return z.object(Object.fromEntries(Object.entries(fields).map(([name, type]) => [name, TYPES[type]()])));
}
