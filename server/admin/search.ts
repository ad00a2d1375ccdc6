import { sql } from "kysely";
import type { Found } from "../../host/accounts/admin.ts";
import { accountOf, IDENTITY } from "../identity/credentials.ts";
import type { Provider } from "../identity/provider.ts";
import type { Database } from "../storage/storage.ts";

const MAX_FOUND = 50;

/** People with a character, by part of its name, by their identity, or by the provider's id for them. */
export async function findPeople(db: Database, text: string, provider?: Provider): Promise<Found[]> {
  // A provider that is down must not stop a search by name.
  const issuer = await provider?.issuer().catch(() => provider.settings.issuer);
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  const rows = await db
    .selectFrom("characters")
    .select(["identity", "name", "game"])
    .where((row) =>
      row.or([
        row("identity", "in", issuer ? [text, accountOf(issuer, text)] : [text]),
        sql<boolean>`lower(name) like lower(${pattern}) escape '!'`,
      ]),
    )
    .orderBy(sql`length(name)`)
    .orderBy("identity")
    .limit(MAX_FOUND)
    .execute();
  const found = new Map<string, Found>(IDENTITY.test(text) ? [[text, { identity: text, name: "", games: [] }]] : []);
  for (const { identity, name, game } of rows) {
    found.set(identity, { identity, name, games: [...(found.get(identity)?.games ?? []), game] });
  }
  return [...found.values()];
}
