/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    rule("kernel-imports-nothing", { path: "^assembly/" }, { pathNot: "^assembly/" }),
    rule("host-stands-alone", { path: "^host/" }, { pathNot: "^(host|node_modules)/" }),
    rule("host-draws-nothing", { path: "^host/" }, { path: "^node_modules/(@types/)?(three|@?preact|zzfx|ws)/" }),
    rule("client-imports-host", { path: "^client/" }, { pathNot: "^(client|host|node_modules)/|dist/kernel\\.wasm" }),
    rule(
      "server-imports-host",
      { path: "^server/" },
      { pathNot: "^(server|host|node_modules)/", dependencyTypesNot: ["core"] },
    ),
    rule(
      "released-code-has-its-dependencies",
      { path: "^(host|server)/", pathNot: "^server/tools/" },
      { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["type-only"] },
    ),
    rule("imports-resolve", {}, { couldNotResolve: true, pathNot: "dist/kernel\\.wasm" }),
    // The kernel's systems and its rules call each other.
    rule("no-cycles", { pathNot: "^assembly/" }, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};

function rule(name, from, to) {
  return { name, severity: "error", from, to };
}
