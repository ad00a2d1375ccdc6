import { KernelPackError } from "../../host/kernel/validate.ts";
import { AddressError } from "../../host/net/address.ts";
import { PackError } from "../../host/pack/errors.ts";
import { ReplayError } from "../../host/replay/format.ts";
import { RoomError } from "../../host/room/errors.ts";
import { SyncError } from "../../host/room/sync-test.ts";
import { SaveError } from "../../host/save/save-file.ts";

/** Bad input or a failed check. The command prints the message, with no stack trace, and exits with status 1. */
export class UserError extends Error {}

/** A data folder that another server has, or that cannot be written. */
export class DataUnavailable extends UserError {}

export function isUserError(error: unknown): error is Error {
  const kinds = [UserError, PackError, KernelPackError, RoomError, SyncError, SaveError, ReplayError, AddressError];
  return kinds.some((kind) => error instanceof kind);
}
