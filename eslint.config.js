import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** All that host/ may take from its platform. Time, transport and storage are passed in. */
const PORTABLE = ["TextDecoder", "TextEncoder", "URL", "WebAssembly", "queueMicrotask", "structuredClone"];
const platformGlobals = Object.keys({ ...globals.browser, ...globals.worker, ...globals.node, Date })
  .filter((name) => !PORTABLE.includes(name))
  .map((name) => ({ name, message: "host/ runs in browsers and in Node, and is given its time and transport." }));

export default defineConfig(
  globalIgnores(["dist/", "build/"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: "error", "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["{host,client,server,bench}/**/*.{ts,tsx,js}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["host/**"], rules: { "no-restricted-globals": ["error", ...platformGlobals] } },
  {
    // AssemblyScript gets no typed rules: their fixes delete numeric casts, which changes what the code computes.
    files: ["assembly/**"],
    rules: {
      eqeqeq: "off",
      "no-loss-of-precision": "off",
      "@typescript-eslint/no-namespace": "off",
    },
  },
);
