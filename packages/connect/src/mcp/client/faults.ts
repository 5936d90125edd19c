import {
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { clip, messageOf } from "@skills/core/internal";
import { ChildTransport } from "./child-transport.js";
import { type Link, STREAM_ENDED } from "./link.js";

const SHOWN = 300;
const UNREACHED = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** What went wrong with a request. */
export interface Fault {
  /** It reads on from a colon. */
  text: string;
  /** The server turned the request away, or never got it. */
  unheard: boolean;
  /** The server no longer knows the session. */
  forgotten?: boolean;
  denied?: boolean;
  retryable: boolean;
}

/** `hide` is applied before anything is cut short, which could leave half of a secret. */
export function faultOf(error: unknown, link: Link | undefined, hide: (text: string) => string): Fault {
  const transport = link?.transport;
  const said = (text: string): string => clip(hide(text).replace(/\s+/g, " ").trim(), SHOWN);
  if (error instanceof ProtocolError && error.code !== STREAM_ENDED) {
    return { text: `it answered with error ${error.code}: ${said(error.message)}`, unheard: false, retryable: false };
  }

  const status = statusOf(error);
  if (status === 401 || status === 403) {
    const text = `it refused access (HTTP ${status}). Give a valid token in headers; signing in by OAuth is not supported.`;
    return { text, unheard: true, denied: true, retryable: false };
  }
  if (status !== undefined && status >= 300) {
    const text = `it answered HTTP ${status}. ${status === 404 || status === 405 ? "Check its url." : said(messageOf(error))}`;
    // The specification says 404, and many servers say 400.
    const inSession = transport?.sessionId !== undefined || transport instanceof SSEClientTransport;
    const forgotten = inSession && (status === 404 || status === 400);
    return { text, unheard: status < 500, forgotten, retryable: status === 429 || status >= 500 };
  }

  if (transport instanceof ChildTransport) {
    const log = lastWords(hide(transport.log));
    const text = `${transport.fate ?? said(messageOf(error))}${log && ` It wrote: ${log}`}`;
    return { text, unheard: false, retryable: true };
  }
  let root = Object(error);
  for (let depth = 0; root.cause && depth < 5; depth++) root = Object(root.cause);
  if (UNREACHED.has(root.code)) return { text: `it cannot be reached (${root.code}).`, unheard: true, retryable: true };
  return { text: said(messageOf(root)), unheard: false, retryable: true };
}

function statusOf(error: unknown): number | undefined {
  if (error instanceof UnauthorizedError) return 401;
  if (error instanceof SseError) return error.code;
  if (error instanceof SdkHttpError) return error.status;
  // The older transport gives it only in words.
  return Number(/^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(messageOf(error))?.[1]) || undefined;
}

/** The last line that names an error, since a stack trace or a version often follows it; or else the last line. */
function lastWords(log: string): string {
  const lines = log.split("\n").flatMap((line) => (/^\s*(at |$)/.test(line) ? [] : line.trim()));
  return clip(lines.findLast((line) => /(error|exception|fatal)\b.*:/i.test(line)) ?? lines.slice(-3).join(" "), SHOWN);
}
