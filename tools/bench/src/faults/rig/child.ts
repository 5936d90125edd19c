const [module, name, args] = process.argv.slice(2) as [string, string, string];
await (await import(module))[name](...JSON.parse(args));

// oxlint-disable-next-line unicorn/require-module-specifiers -- only a module may await at its top level
export {};
