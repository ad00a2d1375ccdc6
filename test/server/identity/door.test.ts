import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { REVOKED } from "../../../host/accounts/account.ts";
import { RoomError } from "../../../host/room/errors.ts";
import { Door } from "../../../server/identity/door.ts";
import { revokeIdentity } from "../../../server/identity/sanctions.ts";
import { newGuest, storageFor } from "../../support/gated.ts";

test("while the database is down only those who were playing get in, and they are checked afterwards", async () => {
  const [storage, endings, guest] = [await storageFor(), [] as string[], newGuest()];
  let isUp = true;
  const door = new Door({ storage, log: pino({ level: "silent" }), identities: true, storageIsUp: () => isUp });
  onTestFinished(() => door.close());
  const entrant = { address: "203.0.113.7", room: "yard", name: "Ada", spectate: false };
  const enter = (credential: string) => door.enter({ ...entrant, credential, end: (why) => endings.push(why) });
  const pass = await enter(guest);
  pass.leave();
  await revokeIdentity(storage.db, pass.identity!);
  isUp = false;
  const refusal: unknown = await enter(newGuest()).catch((error: unknown) => error);
  expect(refusal).not.toBeInstanceOf(RoomError);
  expect(String(refusal)).toMatch("try again");
  expect((await enter(guest)).identity).toBe(pass.identity);
  isUp = true;
  await door.sweep();
  expect(endings).toEqual([REVOKED]);
});
