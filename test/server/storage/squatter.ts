// Holds a data folder, and a room in it, until it is killed.
import { takeLease } from "../../../server/storage/leases.ts";
import { openStorage } from "../../../server/storage/open.ts";
import { addRoom } from "../../../server/storage/rooms.ts";

const storage = await openStorage({ data: process.argv[2] });
await addRoom(storage, { id: "a", game: "yard", name: "", unlisted: false, standing: true });
await takeLease(storage, "a", 600_000);
console.log("held");
