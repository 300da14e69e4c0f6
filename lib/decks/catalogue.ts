import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Deck } from '@/lib/games/who-is-who/deck';
import { publishedDeck } from '@/lib/store/decks';
import { readDeckFolder } from './folder';
import type { DeckProblem } from './problem';

export type FoundDeck =
  { readonly deck: Deck; readonly title: string; readonly ownDeckId?: string } | { readonly errors: DeckProblem[] };

const FIRST = 'classic';

function builtInFolder(): string {
  return path.join(/* turbopackIgnore: true */ process.cwd(), 'public', 'decks');
}

/** The folders of `public/decks`, the classic deck first. */
export function builtInDeckIds(): string[] {
  return readdirSync(builtInFolder(), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort((a, b) => Number(b === FIRST) - Number(a === FIRST) || a.localeCompare(b));
}

async function builtInDeck(id: string): Promise<FoundDeck> {
  const { deck, errors } = await readDeckFolder(path.join(/* turbopackIgnore: true */ builtInFolder(), id));
  if (errors.length > 0) return { errors };
  const addressOf = (file: string): string => `/decks/${encodeURIComponent(id)}/${encodeURIComponent(file)}`;
  return { title: id, deck: { ...deck, cards: deck.cards.map((card) => ({ ...card, image: addressOf(card.image) })) } };
}

/** A built-in deck by its folder's name, read afresh so that editing it changes the game; or an own deck by its link. */
export async function findDeck(id: string): Promise<FoundDeck | null> {
  return builtInDeckIds().includes(id) ? builtInDeck(id) : publishedDeck(id);
}
