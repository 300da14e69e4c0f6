import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { readDeck } from '@/lib/decks/who-is-who/deck-files';
import { savedFile } from '@/lib/decks/who-is-who/folder';

export const CLASSIC = path.join(process.cwd(), 'public/decks/classic');

export const classic = {
  config: readFileSync(path.join(CLASSIC, 'config.txt'), 'utf8'),
  cards: readFileSync(path.join(CLASSIC, 'imatges.txt'), 'utf8'),
  pictures: readdirSync(CLASSIC).filter((name) => name.endsWith('.svg')),
};

type Content = string | Uint8Array;

export function read(
  config: Content,
  cards: Content,
  pictures = ['a.jpg', 'b.jpg', 'c.jpg'],
  cardFile = 'imatges.txt',
) {
  const file = (name, content) => (typeof content === 'string' ? { name, content } : savedFile(name, content));
  const texts = [file('config.txt', config), file(cardFile, cards)];
  return readDeck({ texts, pictures });
}

/**
 * A photo as a phone held upright stores it: on its side, with a note to turn it, and with where it was taken.
 * The right way up, it is red above and blue below.
 */
export function phonePhoto(width: number, height: number) {
  const red = { create: { width: width / 2, height, channels: 3, background: '#f00' } } as const;
  return sharp({ create: { width, height, channels: 3, background: '#00f' } })
    .composite([{ input: red, left: 0, top: 0 }])
    .withExif({ IFD0: { Make: 'A phone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 23/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

export async function describePicture(bytes: Uint8Array) {
  const { format, width, height, exif, xmp, orientation } = await sharp(bytes).metadata();
  const pixels = await sharp(bytes).raw().toBuffer();
  const colourAt = (pixel) => (pixels[3 * pixel] > pixels[3 * pixel + 2] ? 'red' : 'blue');
  const corners = [0, width - 1, width * (height - 1), width * height - 1].map(colourAt).join(' ');
  return { format, width, height, corners, hasMetadata: Boolean(exif ?? xmp ?? orientation) };
}

export const UPRIGHT_AND_CLEAN = {
  format: 'jpeg',
  width: 360,
  height: 480,
  corners: 'red red blue blue',
  hasMetadata: false,
};
