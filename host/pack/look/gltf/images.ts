import { GltfError, within } from "./document.ts";

const MAX_IMAGE_SIDE = 4096;
const PNG_START = 0x89504e47;
const JPEG_START = 0xffd8;
/** The markers from 0xc0 to 0xcf start a frame, but for these. */
const JPEG_TABLES = [0xc4, 0xc8, 0xcc];

/** Refuses an image that a browser could not decode, or that would fill its memory. */
export function checkImage(bytes: Uint8Array, name: string): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sides = bytes.length < 24 ? undefined : view.getUint32(0) === PNG_START ? pngSides(view) : jpegSides(view);
  if (!sides) throw new GltfError(`${name} is not a whole PNG or JPEG image`);
  within(Math.max(...sides), MAX_IMAGE_SIDE, `pixels on a side of ${name}`);
}

function pngSides(view: DataView): number[] | undefined {
  const LAST_CHUNK = 0x49454e44;
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === LAST_CHUNK) return [view.getUint32(16), view.getUint32(20)];
  }
  return undefined;
}

function jpegSides(view: DataView): number[] | undefined {
  if (view.getUint16(0) !== JPEG_START) return undefined;
  for (let at = 2; at + 9 <= view.byteLength && view.getUint8(at) === 0xff;) {
    const marker = view.getUint8(at + 1);
    if (marker >> 4 === 0xc && !JPEG_TABLES.includes(marker)) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}
