import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '@/lib/text';
import { readDeck, type Reading } from './deck-files';
import type { TextFile } from './lines';
import { CARD_FILE, CONFIG_FILE, DECK_LIMITS, isTextFile } from './words';

/** A text file from its bytes, or from null if it can't be opened. */
export function savedFile(name: string, bytes: Uint8Array | null): TextFile {
  if (!bytes) return { name, content: '', fault: 'unreadableFile' };
  const content = bytes.length > DECK_LIMITS.fileBytes ? '' : decodeText(bytes);
  return content === null ? { name, content: '', fault: 'notText' } : { name, content, size: bytes.length };
}

/** Reads the deck in a folder. One byte past the limit is enough to refuse a file, however large. */
export async function readDeckFolder(folder: string): Promise<Reading> {
  const pathOf = (name: string): string => path.join(/* turbopackIgnore: true */ folder, name);
  const entries = (await readdir(folder).catch(() => null))?.sort();
  if (!entries) return readDeck({ texts: [CONFIG_FILE, CARD_FILE].map((name) => savedFile(name, null)), pictures: [] });
  // Links are followed, and one that leads nowhere is no file.
  const found = await Promise.all(entries.map((name) => stat(pathOf(name)).catch(() => null)));
  const names = entries.filter((_, index) => found[index]?.isFile());
  const texts = [];
  for (const name of names.filter(isTextFile)) {
    const stream = createReadStream(pathOf(name), { end: DECK_LIMITS.fileBytes });
    texts.push(savedFile(name, await buffer(stream).catch(() => null)));
  }
  return readDeck({ texts, pictures: names.filter((name) => !isTextFile(name)) });
}
