// Files going into and out of the page.
import { attempt } from "./messages.ts";
import { openFile } from "./opened.ts";

const DOWNLOAD_MS = 60_000;

export function takeFile(file: File | undefined): void {
  if (file) attempt("Could not open the file", openFile(file));
}

export function acceptDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    takeFile(event.dataTransfer?.files[0]);
  });
}

export function offerDownload(name: string, extension: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
