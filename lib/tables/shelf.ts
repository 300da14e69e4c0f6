import { memoryEntry } from './shelf/memory';
import { rummyEntry } from './shelf/rummy';
import type { ShelfEntry } from './shelf-entry';

/** Every game that the site runs. A new game adds its line here. */
const SHELF: readonly ShelfEntry[] = [memoryEntry, rummyEntry];

export function entryFor(kind: string): ShelfEntry | undefined {
  return SHELF.find((entry) => entry.game.kind === kind);
}
