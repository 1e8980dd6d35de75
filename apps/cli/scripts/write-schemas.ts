// Writes the JSON Schemas that ship with the command line, from the definitions that its code uses.
import { mkdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { savedDomainsSchema } from "../src/domain/schema.js";
import { resultSchema } from "../src/result/result.js";

const folder = new URL("../dist/schemas/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries({ result: resultSchema, domain: savedDomainsSchema })) {
  // As input, a field with a default is optional, and a result may gain fields.
  const json = z.toJSONSchema(schema, { io: "input" });
  writeFileSync(new URL(`${name}.json`, folder), `${JSON.stringify(json, null, 2)}\n`);
}
