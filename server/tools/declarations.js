// Gathers the declarations that an entry point's exports need into one text with no imports, so that users see no
// internal file and need no other package's types. It reads syntax alone, where a type check would take seconds.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";

/**
 * @typedef {object} Module
 * @property {Map<string, ts.Statement>} declared
 * @property {Map<string, { from: string, name: string }>} imported What it exports from elsewhere is here too.
 * @property {string[]} exported
 */

/**
 * Throws if an export leads to a class or to another package.
 * @param {string} entry
 * @returns {string}
 */
export function declarationsOf(entry) {
  /** @type {Map<string, Module>} */
  const modules = new Map();
  /** @type {Map<string, { file: string, text: string }>} */
  const gathered = new Map();
  /** @param {string} file */
  const moduleAt = (file) => modules.get(file) ?? readModule(file, modules);

  /** @type {(file: string, name: string) => void} */
  const gather = (file, name) => {
    const { declared, imported } = moduleAt(file);
    const [statement, link] = [declared.get(name), imported.get(name)];
    if (link && !link.from.startsWith(".")) throw new Error(`${file} makes ${name} of "${link.from}" public`);
    if (link && link.name !== name) throw new Error(`${file} renames ${link.name}, which is public`);
    if (link) return gather(join(dirname(file), link.from), name);
    if (!statement || gathered.get(name)?.file === file) return;
    if (gathered.has(name)) throw new Error(`${file} and ${gathered.get(name)?.file} both make a ${name} public`);
    if (ts.isClassDeclaration(statement)) throw new Error(`${file} makes the class ${name} public`);
    gathered.set(name, { file, text: textOf(statement) });
    for (const used of namesUsedBy(statement)) gather(file, used);
  };

  const { exported } = moduleAt(entry);
  for (const name of exported) gather(entry, name);
  return `${[...gathered.values()].map(({ text }) => text).join("\n\n")}\n\nexport { ${exported.join(", ")} };\n`;
}

/**
 * @param {string} file
 * @param {Map<string, Module>} modules
 * @returns {Module}
 */
function readModule(file, modules) {
  const { outputText } = ts.transpileDeclaration(readFileSync(file, "utf8"), { fileName: file });
  /** @type {Module} */
  const module = { declared: new Map(), imported: new Map(), exported: [] };
  for (const statement of ts.createSourceFile(file, outputText, ts.ScriptTarget.Latest, true).statements) {
    if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) readLinks(statement, module);
    else readDeclaration(statement, module);
  }
  modules.set(file, module);
  return module;
}

/**
 * @param {ts.ImportDeclaration | ts.ExportDeclaration} statement
 * @param {Module} module
 */
function readLinks(statement, { imported, exported }) {
  const list = ts.isImportDeclaration(statement) ? statement.importClause?.namedBindings : statement.exportClause;
  if (!list || !("elements" in list) || !statement.moduleSpecifier) return;
  const from = statement.moduleSpecifier.getText().slice(1, -1);
  for (const { name, propertyName = name } of list.elements) {
    imported.set(name.text, { from, name: propertyName.text });
    if (ts.isExportDeclaration(statement)) exported.push(name.text);
  }
}

/**
 * @param {ts.Statement} statement
 * @param {Module} module
 */
function readDeclaration(statement, { declared, exported }) {
  const node = ts.isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement;
  const name = ts.getNameOfDeclaration(/** @type {ts.DeclarationStatement} */ (node))?.getText();
  if (name === undefined) return;
  declared.set(name, statement);
  if (statement.getText().startsWith("export ")) exported.push(name);
}

/** @param {ts.Statement} statement */
function textOf(statement) {
  const comment = statement.getFullText().slice(0, statement.getLeadingTriviaWidth()).trimStart();
  return comment + statement.getText().replace(/^export /, "");
}

/**
 * @param {ts.Node} node
 * @param {string[]} names
 */
function namesUsedBy(node, names = []) {
  if (ts.isTypeReferenceNode(node)) names.push(node.typeName.getText().split(".")[0]);
  if (ts.isTypeQueryNode(node)) names.push(node.exprName.getText().split(".")[0]);
  if (ts.isExpressionWithTypeArguments(node)) names.push(node.expression.getText());
  node.forEachChild((child) => void namesUsedBy(child, names));
  return names;
}
