/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One mistake in a pack, a map or a scenario. */
export interface Problem extends Position {
  readonly message: string;
}

export function formatProblem({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`;
}

export function placeOf({ file, line }: Position): string {
  return `${file}:${line}`;
}

/** A mistake that concerns a whole file or folder. */
export function fileProblem(file: string, message: string): Problem {
  return { file, line: 1, column: 1, message };
}

/** Content that cannot be used. Its message lists every problem, one to a line. */
export class PackError extends Error {
  constructor(readonly errors: readonly Problem[]) {
    super(errors.map(formatProblem).join("\n"));
  }
}

/** Runs work that may throw a `PackError`, and adds what it reports to a list. */
export function collecting<Result>(problems: Problem[], work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    for (const problem of error.errors) problems.push(problem);
    return undefined;
  }
}
