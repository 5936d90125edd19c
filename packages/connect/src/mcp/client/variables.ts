import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { hide, isSecretName } from "@skills/core/internal";

/** Shorter values are too common in ordinary text to be hidden. */
const SHORTEST_HIDDEN = 6;
const REFERENCE = /\$\{(?:(env|input):)?([^{}]*?)(?::-([^{}]*))?\}/g;

/** Wider than the core's rule, since other people chose these names. */
export function isCredential(name: string): boolean {
  return isSecretName(name) || /(^|[-_])(token|pass|pwd|pat|key|auth|cookie|dsn)([-_]|$)/i.test(name);
}

/** One server's `${NAME}` references, and the values that must then stay out of sight. */
export class Variables {
  readonly #env: Readonly<Record<string, string | undefined>>;
  readonly #builtIn: Record<string, string>;
  /** What to show in place of each value. */
  readonly #values = new Map<string, { shown: string; secret: boolean }>();

  constructor(env: Readonly<Record<string, string | undefined>>, folder: string) {
    this.#env = env;
    // As Cursor and VS Code name them.
    const names = { workspaceFolder: folder, workspaceFolderBasename: basename(folder), userHome: homedir() };
    this.#builtIn = { ...names, pathSeparator: sep, "/": sep };
  }

  /** `secret` says that the field holds a credential. It throws for a variable that is not set. */
  expand(text: string, secret = false): string {
    return text.replace(REFERENCE, (reference, kind: string | undefined, given: string, fallback?: string) => {
      if (!kind && Object.hasOwn(this.#builtIn, given)) return this.#builtIn[given]!;
      // VS Code would prompt for an input.
      const name = kind === "input" ? given.toUpperCase().replace(/\W/g, "_") : given;
      // Such as a shell's own `${1}` or `${x%y}` in a script.
      if (!/^[A-Za-z_]\w*$/.test(name)) return reference;
      const value = Object.hasOwn(this.#env, name) ? this.#env[name] : undefined;
      if (!value && fallback !== undefined) return fallback;
      if (value === undefined) throw new Error(`uses ${reference}, but ${name} is not set. Set it in the environment.`);
      this.protect(value, `\${${name}}`, secret || isCredential(name));
      return value;
    });
  }

  protect(value: string, shown = "[hidden]", secret = true): void {
    const bare = value.trim();
    if (bare.length < SHORTEST_HIDDEN) return;
    // A password such as "postgres" is also a word, and hiding that would spoil results.
    const distinctive = secret && !/^[a-z]{1,11}$/.test(bare);
    for (const form of [bare, encodeURIComponent(bare), JSON.stringify(bare).slice(1, -1)]) {
      const known = this.#values.get(form);
      this.#values.set(form, { shown: known?.shown ?? shown, secret: distinctive || known?.secret === true });
    }
  }

  /** For an error: nothing that came from the environment shows. */
  hideAll(text: string): string {
    return this.#hide(text, true);
  }

  /** For what a server sends: credentials go, while a value such as a folder's path stays, unless `all` is set. */
  hideIn<T>(json: T, all = false): T {
    if (![...this.#values.values()].some(({ secret }) => all || secret)) return json;
    return JSON.parse(JSON.stringify(json), (_, part) => (typeof part === "string" ? this.#hide(part, all) : part));
  }

  #hide(text: string, all: boolean): string {
    // The longest first, since one value may hold another.
    const values = [...this.#values].filter(([, { secret }]) => all || secret).sort(([a], [b]) => b.length - a.length);
    const named = values.reduce((result, [value, { shown }]) => result.replaceAll(value, () => shown), text);
    // A server may also quote a credential in another spelling, or cut short.
    const secrets = values.filter(([, { secret }]) => secret).map(([value]) => value);
    return hide(named, secrets);
  }
}
