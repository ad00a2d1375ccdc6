// One file, so that one PostgreSQL serves every test.
import { describe } from "vitest";
import { hasPostgres } from "../../support/postgres.ts";
import { backings, open, usePostgres } from "./backings.ts";
import { testCharacters } from "./suite/characters.ts";
import { testKeeper } from "./suite/keeper.ts";
import { testLeases } from "./suite/leases.ts";
import { testOutbox } from "./suite/outbox.ts";
import { testPostgres } from "./suite/postgres.ts";
import { testTables } from "./suite/tables.ts";

const postgres = usePostgres();

describe.each(backings(postgres))("on $name", (backing) => {
  const fresh = async () => open(await backing.options());
  describe("tables", () => testTables(backing));
  describe("leases", () => testLeases(fresh));
  describe("a keeper", () => testKeeper(fresh));
  describe("characters", () => testCharacters(fresh));
  describe("the outbox", () => testOutbox(fresh));
});

describe.skipIf(!hasPostgres)("PostgreSQL alone (set LOCKSTRIDE_POSTGRES=1)", () => testPostgres(postgres));
