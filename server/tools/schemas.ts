// Writes the JSON Schemas that the package ships.
import { mkdirSync, writeFileSync } from "node:fs";
import { packSchemas } from "../../host/pack/reference/json-schema.ts";

mkdirSync("dist/schemas", { recursive: true });
for (const [name, schema] of Object.entries(packSchemas()))
  writeFileSync(`dist/schemas/${name}`, JSON.stringify(schema));
