import { keyOf, type Trait } from '@/lib/games/who-is-who/deck';

/** What a card's line says about one trait. A word that the deck doesn't declare has the index -1. */
export interface Pair {
  readonly trait: number;
  readonly value: number;
  readonly traitText: string;
  readonly valueText: string;
  /** The words also spell another pair. */
  readonly isUnclear?: boolean;
}

interface Match {
  readonly index: number;
  readonly end: number;
}

const MOST_WORDS_IN_A_NAME = 8;

/** Every name that the words spell from `start` on, shortest first. People type spaces for underscores. */
function matches(names: readonly string[], keys: readonly string[], start: number): Match[] {
  const found: Match[] = [];
  for (let end = start + 1; end <= Math.min(keys.length, start + MOST_WORDS_IN_A_NAME); end++) {
    const index = names.indexOf(keys.slice(start, end).join(' '));
    if (index >= 0) found.push({ index, end });
  }
  return found;
}

/** Makes a reader of `glasses yes , hair: fair  beard=no`. Only the declared words tell where a pair ends. */
export function pairReader(traits: readonly Trait[]): (text: string) => Pair[] {
  const traitKeys = traits.map(({ name }) => keyOf(name));
  const valueKeys = traits.map(({ values }) => values.map(keyOf));

  function readGroup(words: string[], isWholeLine: boolean): Pair[] {
    const keys = words.map(keyOf);
    const traitsAt = keys.map((_, at) => matches(traitKeys, keys, at));
    const isBoundary = (at: number): boolean => at >= words.length || traitsAt[at].length > 0;
    const nextBoundary = (from: number): number => (isBoundary(from) ? from : nextBoundary(from + 1));

    function pairAt(start: number): { trait: Match; value: Match; isUnclear?: boolean } {
      const known = traitsAt[start].flatMap((trait) =>
        matches(valueKeys[trait.index], keys, trait.end).map((value) => ({ trait, value })),
      );
      const whole = known.filter(({ value }) => isBoundary(value.end));
      // One word for the trait and one for the value is the format's own rule, so it is no guess.
      if (whole.length > 0) return { ...whole[0], isUnclear: whole.length > 1 && whole[0].value.end > start + 2 };
      if (isWholeLine && known.length > 0) return known[known.length - 1];
      const trait = traitsAt[start].at(-1);
      if (trait) {
        const end = nextBoundary(trait.end);
        return { trait, value: { index: -1, end: isWholeLine ? Math.min(end, trait.end + 1) : end } };
      }
      const end = Math.min(nextBoundary(start + 1), isWholeLine ? start + 2 : Infinity);
      return { trait: { index: -1, end: Math.max(start + 1, end - 1) }, value: { index: -1, end } };
    }

    const pairs: Pair[] = [];
    for (let start = 0; start < words.length;) {
      const { trait, value, isUnclear } = pairAt(start);
      const traitText = words.slice(start, trait.end).join(' ');
      const valueText = words.slice(trait.end, value.end).join(' ');
      pairs.push({ trait: trait.index, value: value.index, traitText, valueText, isUnclear });
      start = value.end;
    }
    return pairs;
  }

  return (text) => {
    const groups = text.split(/[,;&]/).filter(keyOf);
    return groups.flatMap((group) => readGroup(group.split(/[ :=]+/).filter(keyOf), groups.length === 1));
  };
}
