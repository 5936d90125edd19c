// An `import` of one of Node's modules reads all its exports, and some of those load other modules: for `node:fs`,
// the streams, the watchers and readline. A bundle takes only what it uses, which spares every start a few ms.

/** Slow to load, and often imported but never called. */
const ON_FIRST_CALL = ["node:fs/promises", "node:timers/promises"];

/** @type {import("esbuild").Plugin} */
export const lightBuiltins = {
  name: "light-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ kind, path }) =>
      kind === "import-statement" ? { namespace: "builtin", path, sideEffects: false } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => {
      const module = `process.getBuiltinModule(${JSON.stringify(path)})`;
      const lines = Object.entries(Object(process.getBuiltinModule(path))).map(([name, value]) =>
        ON_FIRST_CALL.includes(path) && typeof value === "function"
          ? `export const ${name} = (...args) => ${module}.${name}(...args);`
          : `export const ${name} = /* @__PURE__ */ (() => ${module}.${name})();`,
      );
      return { contents: [...lines, `export default /* @__PURE__ */ ${module};`].join("\n") };
    });
  },
};
