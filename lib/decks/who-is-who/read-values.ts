import { keyOf, type Trait } from '@/lib/games/who-is-who/deck';
import type { Line } from './lines';
import type { Declared } from './read-traits';
import { makeWord, nearest } from './words';

/** What a card's line says about one trait. A word that the deck doesn't declare has the index -1. */
interface Pair {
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
function pairReader(traits: readonly Trait[]): (text: string) => Pair[] {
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

/** Sixteen traits and their values, of eight words each, with room to spare. */
const MOST_WORDS = 400;

/** Makes a reader of what a card's line gives each trait: a value's index, or null where it gives none that counts. */
export function valueReader(declared: readonly Declared[], configName: string): (line: Line) => (number | null)[] {
  const traits = declared.map(({ trait }) => trait);
  const names = traits.map(({ name }) => name);
  const readPairs = pairReader(traits);

  return ({ head: image, rest, report }) => {
    const values = traits.map((): number | null => null);
    if (rest.split(/[ ,;&:=]+/).length > MOST_WORDS) {
      report('cardLine', { text: `${image}:${rest}` });
      return values;
    }
    const mentioned = new Set<string | undefined>();
    for (const pair of readPairs(rest)) {
      if (pair.trait < 0) {
        const meant = nearest(pair.traitText, names);
        report('unknownTrait', { trait: pair.traitText, config: configName }, meant);
        mentioned.add(meant);
        continue;
      }
      if (!pair.valueText || declared[pair.trait].isBroken) continue;
      const trait = names[pair.trait];
      const known = traits[pair.trait].values.map(makeWord);
      const earlier = values[pair.trait];
      mentioned.add(trait);
      if (pair.isUnclear) report('unclearCard', { text: `${pair.traitText} ${pair.valueText}` });
      else if (pair.value < 0) {
        const words = { trait, value: pair.valueText, values: known.join(', '), config: configName };
        report('unknownValue', words, nearest(pair.valueText, known));
      } else if (earlier === null) values[pair.trait] = pair.value;
      else if (earlier === pair.value) report('droppedPair', { image, trait });
      else report('twoValues', { image, trait, value: known[earlier], other: known[pair.value] });
    }
    for (const { trait, isBroken } of declared) {
      if (isBroken || mentioned.has(trait.name)) continue;
      report('missingTrait', { image, trait: trait.name, values: trait.values.map(makeWord).join(', ') });
    }
    return values;
  };
}
