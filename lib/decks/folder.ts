import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isTextFile } from './file-names';
import { DECK_LIMITS } from './limits';
import { readDeck, type Reading } from './read-deck';

/** Reads the deck in a folder. One byte past the limit is enough to refuse a file, however large. */
export async function readDeckFolder(folder: string): Promise<Reading> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isFile() || entry.isSymbolicLink() ? entry.name : [])).sort();
  const texts = [];
  for (const name of names.filter(isTextFile)) {
    const file = path.join(/* turbopackIgnore: true */ folder, name);
    texts.push({ name, content: await buffer(createReadStream(file, { end: DECK_LIMITS.fileBytes })) });
  }
  return readDeck({ texts, pictures: names.filter((name) => !isTextFile(name)) });
}
