// A program that uses skills as packages: a name and an input on each line, and then the result on a line.
import { createInterface } from "node:readline";
import { importPackage } from "@skills/core/tooling";

for await (const line of createInterface({ input: process.stdin })) {
  const { name, input } = JSON.parse(line);
  const skill = Object(await importPackage(`@skills/${name.replaceAll("_", "-")}`, "."));
  console.log(JSON.stringify(await skill.run(input, { approve: () => true })));
}
