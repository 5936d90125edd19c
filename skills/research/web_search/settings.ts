import { SkillError } from "@skills/core";
import type { Context } from "./dist/types.js";
import { brave } from "./providers/brave.js";
import { type Provider, type Region, REGIONS } from "./providers/provider.js";
import { searxng } from "./providers/searxng.js";
import { serper } from "./providers/serper.js";
import { tavily } from "./providers/tavily.js";
import { wikipedia } from "./providers/wikipedia.js";

/** A provider as the user has set it up. */
export interface Account {
  provider: Provider;
  /** Empty for a provider that takes none. */
  key: string;
  base?: URL;
  /** What its results must say about themselves. */
  note?: string;
}

export interface Settings {
  /** In the order to try them. Never empty. */
  accounts: Account[];
  region: Region;
  language?: Intl.Locale;
  contact?: string;
  localBackup?: string;
}

type Config = Context["config"];

const PROVIDERS = [serper, brave, tavily, searxng, wikipedia];
const NAMES = [
  ...PROVIDERS.flatMap(({ name, needs }) => (needs === "api_key" ? [`${name}_api_key`, `${name}_url`] : `${name}_url`)),
  "providers",
  "region",
  "language",
  "contact",
  "local_backup",
];

export function readSettings(config: Config): Settings {
  const unknown = Object.keys(config).find((name) => !NAMES.includes(name));
  if (unknown) throw badSetting(unknown, `does not exist. The settings are ${NAMES.join(", ")}.`);
  const given = textOf(config, "region")?.toLowerCase() ?? "cn";
  const region = REGIONS.find((known) => known === given);
  if (!region) throw badSetting("region", `must be one of ${REGIONS.join(", ")}.`);
  const contact = headerText("contact", textOf(config, "contact"));
  const localBackup = textOf(config, "local_backup");
  return { accounts: accountsOf(config), region, language: localeOf(config), contact, localBackup };
}

function accountsOf(config: Config): Account[] {
  const isReady = ({ name, needs }: Provider) => !needs || variable(config, `${name}_${needs}`) !== undefined;
  if (!config.providers) {
    // Wikipedia is no silent fallback: who chose a provider may not want their queries sent anywhere else.
    const ready = PROVIDERS.filter((provider) => provider.needs && isReady(provider));
    if (ready.length > 0) return ready.map((provider) => accountOf(config, provider));
    return [{ ...accountOf(config, wikipedia), note: "No search key is set, so only Wikipedia was searched." }];
  }
  const expected = `must be a list of one or more of ${PROVIDERS.map(({ name }) => name).join(", ")}.`;
  const listed = [...new Set([config.providers].flat())];
  if (listed.length === 0) throw badSetting("providers", expected);
  return listed.map((wanted) => {
    const provider = PROVIDERS.find(({ name }) => name === String(wanted).toLowerCase());
    if (!provider) throw badSetting("providers", expected);
    if (isReady(provider)) return accountOf(config, provider);
    throw badSetting("providers", `lists ${wanted}, but ${`${wanted}_${provider.needs}`.toUpperCase()} is not set.`);
  });
}

function accountOf(config: Config, provider: Provider): Account {
  const [keyName, urlName] = [`${provider.name}_api_key`, `${provider.name}_url`];
  const key = provider.needs === "api_key" ? headerText(keyName, variable(config, keyName))! : "";
  const url = variable(config, urlName);
  if (url && !(/^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw badSetting(`${urlName} (or ${urlName.toUpperCase()})`, "must be a full URL, with http:// or https://.");
  }
  const note = provider === wikipedia ? "Only Wikipedia was searched." : undefined;
  return { provider, key, base: url ? new URL(url) : undefined, note };
}

function localeOf(config: Config): Intl.Locale | undefined {
  const tag = textOf(config, "language")?.replaceAll("_", "-");
  if (tag === undefined) return undefined;
  if (/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?$/i.test(tag)) return new Intl.Locale(tag);
  throw badSetting("language", "must be a language tag, such as en, zh-TW or ja.");
}

/** A setting, or else the environment variable of the same name. */
function variable(config: Config, name: string): string | undefined {
  return textOf(config, name) ?? (process.env[name.toUpperCase()]?.trim() || undefined);
}

function textOf(config: Config, name: string): string | undefined {
  const value = config[name] ?? "";
  if (typeof value !== "string") throw badSetting(name, "must be text. In YAML, put it in quotes.");
  return value.trim() || undefined;
}

function headerText(name: string, value: string | undefined): string | undefined {
  if (/[^ -~]/.test(value ?? "")) throw badSetting(name, "holds a line break or a character that is not ASCII.");
  return value;
}

/** It never quotes the value, which may be a key. */
function badSetting(name: string, fault: string): SkillError {
  return new SkillError("invalid_settings", `The web_search setting ${name} ${fault}`);
}
