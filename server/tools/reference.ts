// Writes docs/reference.md.
import { writeFileSync } from "node:fs";
import { format } from "prettier";
import { referencePage } from "../../host/pack/reference/markdown.ts";

writeFileSync("docs/reference.md", await format(referencePage(), { parser: "markdown" }));
