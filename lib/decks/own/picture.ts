import sharp from 'sharp';
import { OWN_LIMITS } from './draft';

/** The first bytes of a JPEG, a PNG and a WebP. Nothing else reaches a decoder, least of all SVG. */
const SIGNATURES = /^(ffd8ff|89504e470d0a1a0a|52494646.{8}57454250)/;
const MOST_PIXELS = 16_000_000;

/** A small upright JPEG with nothing but pixels in it: no place, date or camera. Null if the bytes are no picture. */
export async function cleanPicture(bytes: Uint8Array): Promise<Uint8Array | null> {
  if (!SIGNATURES.test(Buffer.from(bytes.subarray(0, 12)).toString('hex'))) return null;
  return sharp(bytes, { autoOrient: true, limitInputPixels: MOST_PIXELS })
    .resize(OWN_LIMITS.side, OWN_LIMITS.side, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 82 })
    .toBuffer()
    .catch(() => null);
}
