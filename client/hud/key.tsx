import type { JSX } from "preact";
import type { Binding } from "../input/bindings.ts";
import { keyName } from "../input/key-names.ts";

/** A component of its own, because one that reads a signal is not redrawn with the HUD unless its props change. */
export function Key({ binding }: { binding: Binding | undefined }): JSX.Element | null {
  const name = binding && keyName(binding);
  return name ? <kbd>{name}</kbd> : null;
}
