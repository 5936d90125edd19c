import type { HttpResponse } from "@skills/http";

export const REGIONS = ["cn", "us", "jp"] as const;
export type Region = (typeof REGIONS)[number];

export interface Search {
  query: string;
  /** From 1 to 20. */
  count: number;
  region: Region;
  language: Intl.Locale | undefined;
  key: string;
  contact: string | undefined;
}

export interface Hit {
  title: string;
  link: string;
  snippet: string;
  date?: string;
}

export interface Fault {
  kind: "denied" | "quota" | "rate" | "down" | "refused" | "changed";
  /** The provider's own words, if this is text. */
  said?: unknown;
  /** Advice in place of the usual for this kind. */
  fix?: string;
  /** Until a rate limit lifts. */
  seconds?: number;
}

/** What differs between search services. It sends nothing itself. */
export interface Provider {
  /** Also the start of its settings' names. */
  name: string;
  label: string;
  /** The setting without which it cannot be used. */
  needs?: "api_key" | "url";
  /** Whether the query is within its limits. */
  takes(query: string): boolean;
  request(search: Search): {
    /** The public endpoint. The user's base URL, if there is one, replaces its origin. */
    url: string;
    params?: Record<string, string | number | boolean | undefined>;
    headers?: Record<string, string>;
    json?: object;
  };
  /** What went wrong, where the status alone does not tell. */
  fault(response: HttpResponse, body: Record<string, unknown>): Fault | undefined;
  /** Throws `ShapeChange` for a reply that is not as documented. */
  hits(body: unknown, url: URL): Hit[];
}
