import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isLoopbackName } from "../../host/net/listings.ts";
import { copyField } from "../app/clipboard.ts";
import { readRoute, roomLink } from "../app/route.ts";
import { fetchServer } from "../app/server.ts";

/** The pause menu's part. It is empty unless this page is in a server's room. */
export function Invitation(): JSX.Element | null {
  const destination = readRoute(location.search);
  return destination && "room" in destination ? <InvitationLink room={destination.room} /> : null;
}

interface Props {
  readonly room: string;
  /** This page's own by default. */
  readonly server?: string;
  /** For a link that appears because the player asked to copy it. */
  readonly copyAtOnce?: boolean;
}

export function InvitationLink({ room, server, copyAtOnce }: Props): JSX.Element {
  const ownAddress = useSharedAddress();
  const address = server ?? ownAddress;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const copy = (): void => void copyField(field.current!).then(setCopied);
  useLayoutEffect(() => void (copyAtOnce && address && copy()), [address]);
  return (
    <div class="invitation">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label="Invitation link"
        value={address ? roomLink(address, { room }) : ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button disabled={!address} onClick={copy}>
        Copy link
      </button>
      <p class="help" role="status">
        {copied === undefined
          ? "A friend who opens this link joins the room."
          : copied
            ? "Copied."
            : "Copy it by hand."}
        {address && isLoopbackName(new URL(address).hostname) && (
          <> It works only on this computer: for others, start the server with --host 0.0.0.0.</>
        )}
      </p>
    </div>
  );
}

/** A friend cannot open "localhost", so the server is asked for a better address. */
function useSharedAddress(): string | undefined {
  const [address, setAddress] = useState(isLoopbackName(location.hostname) ? undefined : location.href);
  useEffect(() => {
    const settle = (shared?: string): void => setAddress(shared ?? location.href);
    if (address) return;
    fetchServer().then(
      ({ sharedUrl }) => settle(sharedUrl),
      () => settle(),
    );
  }, []);
  return address;
}
