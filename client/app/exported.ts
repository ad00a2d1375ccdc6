import { EXPORT_META, type ExportedGame } from "../../host/net/listings.ts";

const tag = document.querySelector<HTMLMetaElement>(`meta[name="${EXPORT_META}"]`);

/** The one game of a site that `lockstride export` wrote. Such a site has no server to ask. */
export const exported = tag ? (JSON.parse(tag.content) as ExportedGame) : undefined;
