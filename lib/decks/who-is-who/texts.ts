import { keyOf } from '@/lib/games/who-is-who/deck';
import { readDeck, type Reading } from './deck-files';
import type { Draft, DraftText } from './draft';
import { nameFrom } from './typing';
import { CARD_FILE, CARD_FILES, CONFIG_FILE, stemOf } from './words';

const NO_TEXTS: readonly DraftText[] = [CONFIG_FILE, CARD_FILE].map((name) => ({ name, content: '' }));

/** The deck file that a dropped one stands for, even as `config (1).txt` or `config.txt.txt`. */
export function deckFileFor(dropped: string): string | undefined {
  return [CONFIG_FILE, ...CARD_FILES].find((name) => keyOf(dropped).startsWith(stemOf(name)));
}

/** Puts a file in place of the earlier one of its kind. Postgres can keep neither a NUL nor half a surrogate pair. */
export function putText(draft: Draft, { name, content }: DraftText): Draft {
  const texts = draft.texts.length > 0 ? draft.texts : NO_TEXTS;
  const text = { name, content: content.replace(/[\0\p{Cs}]/gu, '') };
  return { ...draft, texts: texts.with(name === CONFIG_FILE ? 0 : 1, text) };
}

export function readTexts({ texts, cards }: Draft): Reading {
  return readDeck({ texts: texts.filter(({ content }) => content), pictures: cards.map(({ file }) => file) });
}

/** Look-alikes lose nothing on the way in, and the editor is the better place to tell them apart. */
export function isUsable({ errors }: Reading): boolean {
  return errors.every(({ code }) => code === 'same-traits');
}

/** Takes the traits, names and tags from the text files, or nothing at all. Photos that they don't list come last. */
export function applyTexts(draft: Draft): Draft {
  const reading = readTexts(draft);
  if (!isUsable(reading)) return draft;
  const { traits, cards } = reading.deck;
  const listed = cards.flatMap(({ image, name, values }) => {
    const card = draft.cards.find(({ file }) => file === image);
    return card ? { ...card, name: nameFrom(name), values } : [];
  });
  const others = draft.cards
    .filter((card) => !listed.some(({ picture }) => picture === card.picture))
    .map((card) => ({ ...card, values: traits.map(() => null) }));
  return { ...draft, traits, cards: [...listed, ...others], texts: [] };
}
