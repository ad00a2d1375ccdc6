import { HttpError } from "./responses.ts";

/** A refusal that will pass. Its message goes to the client, whether that came by a socket or a route. */
export class TryAgain extends HttpError {
  constructor(message: string, { cause }: ErrorOptions = {}) {
    super(503, message);
    this.cause = cause;
  }
}
