import fc from "fast-check";
import { expect, it } from "vitest";
import { prefixOf, skillNames } from "./names.js";

const namesOf = (server: string, tools: string[], taken: string[] = []) =>
  skillNames(
    tools.map((tool) => ({ server, tool })),
    new Set(taken),
  );

it("keeps a name readable, and marks only those that must be told apart", () => {
  expect(namesOf("My-Shop", ["getItem", "stock.count"])).toEqual(["my_shop_get_item", "my_shop_stock_count"]);
  expect(namesOf("shop", ["get-item", "get_item", "order", "查询"], ["shop_order"])).toEqual(
    [/^shop_get_item_\w{6}$/, /^shop_get_item$/, /^shop_order_\w{6}$/, /^shop_\w{6}$/].map((name) =>
      expect.stringMatching(name),
    ),
  );
});

it("lets no server take a name that another's tool would have", () => {
  const tools = [
    { server: "my-bank", tool: "Pay" },
    { server: "my", tool: "bank_pay" },
  ];
  expect(skillNames(tools, new Set())).not.toContain("my_bank_pay");
});

it("gives any tools valid names that differ, whatever their order", () => {
  const word = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."ab_-.A1茶") }),
    fc.string({ maxLength: 128, size: "max" }),
  );
  const tools = fc.uniqueArray(fc.record({ server: word, tool: word }), { selector: (each) => JSON.stringify(each) });
  fc.assert(
    fc.property(tools, (given) => {
      const names = skillNames(given, new Set());
      expect(new Set(names).size).toBe(given.length);
      expect(skillNames(given.toReversed(), new Set())).toEqual(names.toReversed());
      for (const [at, name] of names.entries()) {
        expect(name).toMatch(/^[a-z][a-z0-9_]{0,63}$/);
        expect(name.startsWith(prefixOf(given[at]!.server))).toBe(true);
      }
    }),
    { seed: 6, numRuns: 200 },
  );
});
