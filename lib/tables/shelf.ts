import { memoryEntry } from './shelf/memory';
import { rummyEntry } from './shelf/rummy';
import { whoIsWhoEntry } from './shelf/who-is-who';
import type { ShelfEntry } from './shelf-entry';

/** Every game that the site runs. A new game adds its line here. */
const SHELF: readonly ShelfEntry[] = [memoryEntry, rummyEntry, whoIsWhoEntry];

export function entryFor(kind: string): ShelfEntry | undefined {
  return SHELF.find((entry) => entry.game.kind === kind);
}

/** For a table that exists, whose kind is therefore on the shelf. */
export function entryOf(kind: string): ShelfEntry {
  const entry = entryFor(kind);
  if (!entry) throw new Error(`No game called ${kind} is on the shelf`);
  return entry;
}
