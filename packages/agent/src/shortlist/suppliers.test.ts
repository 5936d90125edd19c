import type { JsonSchema } from "@skills/core";
import { expect, it } from "vitest";
import { createShortlist } from "./shortlist.js";
import type { Findable } from "./types.js";

const TEXT = { type: "string" } as const;
const object = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});
const refund = (inputs: JsonSchema): Findable => ({ name: "refund_order", description: "Pays money back.", inputs });
const giver = (name: string, output: JsonSchema, inputs?: JsonSchema): Findable => ({
  name,
  description: "",
  output,
  inputs,
});
const ORDER_ID = object({ order_id: TEXT });

async function suppliersAmong(skills: Findable[], request = "pay money back"): Promise<string[]> {
  return (await createShortlist(skills).rank(request)).filter(({ why }) => why.supplies).map(({ skill }) => skill.name);
}

it.each([
  ["the same name in another case", ORDER_ID, giver("lookup", object({ orderId: TEXT }))],
  [
    "a field of a listed owner",
    ORDER_ID,
    giver("lookup", object({ orders: { type: "array", items: object({ id: TEXT }) } })),
  ],
  ["the owner in the supplier's name", ORDER_ID, giver("find_order", object({ id: TEXT }))],
  ["the owner in the taker's name", object({ id: TEXT }), giver("lookup", ORDER_ID)],
  ["an output that the name describes", ORDER_ID, giver("latest_order_id", TEXT)],
  [
    "a field of a definition that may be null",
    ORDER_ID,
    giver("lookup", {
      ...object({ found: { anyOf: [{ $ref: "#/$defs/order" }, { type: "null" }] } }),
      $defs: { order: ORDER_ID },
    }),
  ],
  ["a link for URLs", object({ urls: { type: "array", items: TEXT } }), giver("lookup", object({ link: TEXT }))],
  [
    "a whole output",
    object({ proof: object({ sum: TEXT, day: TEXT }) }),
    giver("lookup", object({ day: TEXT, sum: TEXT, shop: TEXT })),
  ],
])("brings a supplier by %s", async (_, inputs, supplier) => {
  expect(await suppliersAmong([refund(inputs), supplier])).toEqual([supplier.name]);
});

it.each([
  ["another type", ORDER_ID, giver("lookup", object({ order_id: { type: "boolean" } }))],
  ["another thing's id", object({ id: TEXT }), giver("find_user", object({ id: TEXT }))],
  ["an optional input", { ...ORDER_ID, required: [] }, giver("lookup", ORDER_ID)],
  ["a value that is only handed back", ORDER_ID, giver("track", ORDER_ID, ORDER_ID)],
  ["one handed back from inside an input", ORDER_ID, giver("track", ORDER_ID, object({ order: ORDER_ID }))],
])("brings none for %s", async (_, inputs, other) => {
  expect(await suppliersAmong([refund(inputs), other])).toEqual([]);
});

it("brings none for a URL that the request gives", async () => {
  const skills = [refund(object({ url: TEXT })), giver("lookup", object({ link: TEXT }))];
  expect(await suppliersAmong(skills, "pay back https://example.org/1")).toEqual([]);
});

it("picks among many suppliers only where the request points to one", async () => {
  const skills = [refund(ORDER_ID), ...["shop", "phone", "kiosk", "fair"].map((name) => giver(name, ORDER_ID))];
  expect(await suppliersAmong(skills)).toEqual([]);
  expect(await suppliersAmong(skills, "pay money back at the kiosk")).toEqual(["kiosk"]);
});

it("makes room for a chain of suppliers, but never for a hidden one", async () => {
  const { rank, find } = createShortlist([
    refund(ORDER_ID),
    ...Array.from({ length: 20 }, (_, at) => ({ name: `n${at}`, description: "Pays money back later." })),
    giver("lookup", ORDER_ID, object({ email: TEXT })),
    giver("contacts", object({ email: TEXT })),
  ]);
  const matches = await rank("refund: pay money back");
  expect(matches).toHaveLength(10);
  expect(matches.slice(-2).map(({ why }) => why.supplies)).toEqual([
    { skill: "refund_order", input: "order_id" },
    { skill: "lookup", input: "email" },
  ]);
  expect(await find("refund", 10, { where: ({ name }) => name !== "lookup" })).toMatchObject([
    { name: "refund_order" },
  ]);
  expect(await find("refund", 1)).toMatchObject([{ name: "refund_order" }]);
});
