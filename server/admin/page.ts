import type { IncomingMessage, ServerResponse } from "node:http";
import { pathOf } from "../hosting/responses.ts";

/** The admin page is a screen of the client, so its request goes on as one for the client's page. */
export function routeAdminPage(request: IncomingMessage, response: ServerResponse): boolean {
  const path = pathOf(request);
  if (path === "/admin/") {
    // Relative, as the server may be under a proxy's sub-path.
    response.writeHead(302, { Location: "../admin" }).end();
    return true;
  }
  if (path === "/admin") {
    request.url = "/";
    response.setHeader("Content-Security-Policy", "frame-ancestors 'none'; form-action 'none'; base-uri 'none'");
    response.setHeader("Referrer-Policy", "same-origin");
  }
  return false;
}
