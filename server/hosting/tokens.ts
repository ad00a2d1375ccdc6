import { randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(16).toString("base64url");
}
