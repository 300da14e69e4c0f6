import { type Trait, wordingOf, yesValueOf } from '@/lib/games/who-is-who/deck';
import { CARD_FILE, CONFIG_FILE } from './file-names';
import { makeWord } from './words';

/** A deck, or one whose cards still lack some values. */
interface Writable {
  readonly traits: readonly Trait[];
  readonly cards: readonly { readonly image: string; readonly values: readonly (number | null)[] }[];
}

function traitLine(trait: Trait): string {
  const name = makeWord(trait.name);
  const values = trait.values.map(makeWord).join(' ');
  const questions = trait.values.map((_, value) => wordingOf(trait, value));
  const count = questions.filter(Boolean).length;
  const lone = questions[trait.values.length === 1 ? 0 : (yesValueOf(trait) ?? -1)];
  if (count === 0) return `${name}: ${values}`;
  if (count === 1 && lone) return `${name}: ${lone} ${values}`;
  // A bare question mark keeps the place of a value that has no wording.
  return `${name}: ${values} , ${questions.map((question) => question ?? '?').join(' ')}`;
}

/** The two text files, with no blank lines: trait or card n is on line n. `readDeck` gives the deck back. */
export function writeDeck({ traits, cards }: Writable): { name: string; content: string }[] {
  const cardLines = cards.map(({ image, values }) => {
    const pairs = traits.flatMap((trait, index) => {
      const value = values[index];
      return value === null ? [] : `${makeWord(trait.name)} ${makeWord(trait.values[value])}`;
    });
    return `${image} : ${pairs.join(' , ')}\n`;
  });
  return [
    { name: CONFIG_FILE, content: traits.map((trait) => `${traitLine(trait)}\n`).join('') },
    { name: CARD_FILE, content: cardLines.join('') },
  ];
}
