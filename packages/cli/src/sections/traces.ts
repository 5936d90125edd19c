export interface TracesSection {
  traces?: { payloads?: boolean; max_bytes?: number; max_age?: string };
}
