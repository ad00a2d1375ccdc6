import { UserError } from "../cli/errors.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "there is no permission",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file of that name is in the way",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is as large as the system allows",
  EROFS: "the disk is read-only",
};

/** Why a call to the file system failed, in words for the user. */
export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** Runs calls to the file system, and turns their failure into a `UserError`. */
export function attempt<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new UserError(`cannot ${what}: ${reasonOf(error)}`, { cause: error });
  }
}
