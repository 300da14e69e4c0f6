import { distance } from 'fastest-levenshtein';
import { keyOf } from '@/lib/games/who-is-who/deck';

export const CONFIG_FILE = 'config.txt';
export const CARD_FILE = 'imatges.txt';

/** In order of preference. */
export const CARD_FILES = [CARD_FILE, 'imagenes.txt', 'images.txt', 'cartas.txt'];

export function isTextFile(name: string): boolean {
  return /\.txt$/i.test(name);
}

export const DECK_LIMITS = {
  fewestCards: 2,
  cards: 64,
  traits: 16,
  values: 16,
  fileBytes: 64 * 1024,
  /** Blank lines and comments aside. */
  lines: 500,
  /** Characters in a trait, a value or a card's name. */
  word: 100,
  question: 200,
} as const;

/** A word of a deck file as players see it: an underscore stands for a space. */
export function parseWord(word: string): string {
  return word.replace(/[\s_]+/g, ' ').trim();
}

export function makeWord(shown: string): string {
  return shown.replaceAll(' ', '_');
}

/** A file's name without its extension. */
export function stemOf(file: string): string {
  return file.replace(/(?<=.)\.[a-z\d]{2,5}$/i, '');
}

/** The known word that `typed` is a likely typo of. None if two are as likely. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const key = keyOf(typed);
  if (key.length > DECK_LIMITS.word) return undefined;
  const [best, next] = known
    .map((word) => ({ word, edits: distance(key, keyOf(word)) }))
    .filter(({ word, edits }) => edits <= Math.min(3, Math.ceil(Math.max(key.length, word.length) / 3)))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits !== next?.edits ? best.word : undefined;
}
