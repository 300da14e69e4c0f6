import type { Deck, Trait } from '@/lib/games/who-is-who/deck';

export const OWN_LIMITS = {
  decks: 20,
  title: 60,
  /** A photo or a zip as chosen, before the browser shrinks or opens it. */
  photoBytes: 30 * 1024 * 1024,
  zipBytes: 300 * 1024 * 1024,
  /** A picture as sent: under the 1 MB that a server action takes. */
  uploadBytes: 900 * 1024,
  /** The longer side of a stored picture, in pixels. */
  side: 480,
  /** With those that only the published deck or a game still shows. */
  picturesKept: 256,
} as const;

export interface DraftCard {
  readonly picture: string;
  readonly name: string;
  /** What the photo was called, so that text files dropped later can still name it. */
  readonly file: string;
  /** Its bytes as chosen. With the name, enough to know a photo that is dropped again. */
  readonly size: number;
  /** For each trait, an index into its values, or null until the card is tagged. */
  readonly values: readonly (number | null)[];
}

export interface DraftText {
  readonly name: string;
  readonly content: string;
}

/** A deck in the making, errors and all. */
export interface Draft {
  readonly title: string;
  readonly traits: readonly Trait[];
  readonly cards: readonly DraftCard[];
  /** The two text files that were dropped in, kept for correcting until they are used. Otherwise empty. */
  readonly texts: readonly DraftText[];
}

export const EMPTY_DRAFT: Draft = { title: '', traits: [], cards: [], texts: [] };

export interface OwnDeck {
  readonly id: string;
  readonly draft: Draft;
  readonly version: number;
  readonly published: Deck | null;
  readonly link: string | null;
}

export type DeckRefusal =
  | 'signed-out'
  | 'invalid'
  | 'gone'
  | 'outdated'
  | 'picture-gone'
  | 'not-ready'
  | 'too-many-decks'
  | 'too-many-pictures'
  | 'too-many-uploads'
  | 'too-large'
  | 'not-a-picture'
  | 'disk-full';

export type Answer<Value> = Value | { readonly refusal: DeckRefusal };

export function pictureAddress(picture: string): string {
  return `/api/pictures/${picture}`;
}

export function playAddress(link: string): string {
  return `/who-is-who/deck/${link}`;
}
