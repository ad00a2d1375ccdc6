import type { ErrorCode, YAMLError } from "yaml";

/** Where a syntax error is, as an offset, and its likeliest cause. */
export interface Diagnosis {
  readonly offset: number;
  readonly message: string;
}

/** Slips that show in the line itself. Each pattern matches at the place to point at. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/(?<=^ *)\t/, "this line is indented with a tab; use spaces"],
  [/^(<{7}|={7}$|>{7})/, "this is a conflict marker, left by a merge"],
  [/(?<=[[,] ?|: )#[0-9a-f]{6}\b/i, '"#" starts a comment, so a colour needs quotes, as in "#ff8800"'],
  [/^```/, "this is a Markdown fence, copied with an example; delete the line"],
  [/：/, 'this is a full-width colon; write ":" and a space'],
  [/(?<=^[ -]*[\p{L}\d_-]+):(?=\S)/u, "put a space after this colon"],
  [/(?<=^[ -]*[\p{L}\d_-]+ ?)=/u, 'write "key: value", with a colon in place of "="'],
  [/(?<=^ *)\/\//, 'a comment starts with "#"'],
  [/[“”‘’]/, "YAML does not know curly quotes; write \" or '"],
];

const LONGEST_LINE = 1000;
const INDENTATION = "check the indentation here: the keys of one mapping, or the items of one list, must line up";

const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: INDENTATION,
  BLOCK_IN_FLOW: "a comma is missing after this value, or it has a colon in it and needs quotes",
  BAD_SCALAR_START: "text that starts with this character needs quotes",
  BAD_DQ_ESCAPE: 'inside double quotes a backslash starts an escape; write a path with "/"',
};

export function diagnose(text: string, error: YAMLError): Diagnosis {
  const [offset, end] = error.pos;
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  // The parser often gives up a line after the slip.
  const starts = [start, text.lastIndexOf("\n", Math.max(0, start - 2)) + 1];
  const slip = starts.flatMap((at) => slipIn(text, at) ?? []).at(0);
  if (slip) return slip;
  const line = lineAt(text, start);
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" || error.code === "MULTILINE_IMPLICIT_KEY") {
    const next = text.indexOf("\n", offset) + 1;
    if (/^\s*- /.test(line) && !line.includes(":")) return { offset: start, message: INDENTATION };
    if (/^\s*[^\s:]+( [^\s:]+)*$/.test(line)) return { offset, message: "this key needs a colon after it" };
    if (next > 0 && (next < end || !/: .*:( |$)/.test(line)))
      return { offset: next + lineAt(text, next).search(/\S|$/), message: INDENTATION };
    return {
      offset,
      message: 'a value with ": " in it needs quotes, and a mapping inside a mapping needs { } or its own lines',
    };
  }
  if (error.message.includes("at node end")) {
    return { offset, message: "the value ends before this; to make all of it text, put double quotes around it" };
  }
  return opener(text, error) ?? { offset, message: CAUSES[error.code] ?? error.message };
}

/** White space that looks like indentation and is not. */
export function oddIndentation(text: string): Diagnosis | undefined {
  const found = /^( *|[ -]*[\w-]+:)[\u00a0\u2000-\u200b\u202f\u3000](?=.*:)|^[ -]*[\w-]+:\u00a0/m.exec(text);
  const message = "this is not an ordinary space, as happens in text copied from a web page; type it again";
  return found ? { offset: found.index + found[0].length - 1, message } : undefined;
}

function slipIn(text: string, start: number): Diagnosis | undefined {
  // Comments and quoted text may hold anything.
  const line = lineAt(text, start).replace(/"[^"]*"|(^|\s)# .*/g, (quoted) => "_".repeat(quoted.length));
  const slip = SLIPS.find(([pattern]) => pattern.test(line));
  return slip && { offset: start + line.search(slip[0]), message: slip[1] };
}

/** For a bracket or a quote that is never closed, the parser points at where it gave up. */
function opener(text: string, { pos: [offset], message }: YAMLError): Diagnosis | undefined {
  const quote = /^Missing closing (.)quote/.exec(message)?.[1];
  if (quote) return { offset: Math.max(0, text.lastIndexOf(quote, offset - 1)), message: "this quote is never closed" };
  if (!/end with a [}\]]/.test(message)) return undefined;
  let depth = 0;
  for (let at = offset - 1; at >= 0; at--) {
    depth += Number("}]".includes(text[at])) - Number("{[".includes(text[at]));
    if (depth >= 0) continue;
    const slip = slipIn(text, text.lastIndexOf("\n", at) + 1);
    return slip ?? { offset: at, message: `this "${text[at]}" is not closed, or a line inside it is not indented` };
  }
  return undefined;
}

function lineAt(text: string, start: number): string {
  return text.slice(start, start + LONGEST_LINE).split("\n")[0];
}
