import { keyOf, type Trait } from '@/lib/games/who-is-who/deck';
import type { Line, Loose } from './lines';
import type { Report } from './problems';
import type { Declared } from './read-traits';
import { makeWord, speller } from './words';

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

const wordsIn = (text: string): string[] => keyOf(text).split(/[ ,;&:=]+/);

interface Config {
  readonly name: string;
  readonly declared: readonly Declared[];
  readonly loose: readonly Loose[];
}

interface ValueReader {
  /** What a card's line gives each trait: a value's index, or null where it gives none that counts. */
  readonly read: (line: Line) => (number | null)[];
  /** The lines with no colon that the cards have shown to be traits. */
  readonly meantAsTraits: ReadonlySet<Loose>;
}

/** Reads the cards' values. Where one slip in `config.txt` would be an error on every card, only its line is blamed. */
export function valueReader({ name: config, declared, loose }: Config): ValueReader {
  const traits = declared.map(({ trait }) => trait);
  const names = traits.map(({ name }) => name);
  const nameKeys = names.map(keyOf);
  const valueKeys = traits.map(({ values }) => values.map(keyOf));
  const known = traits.map(({ values }) => values.map(makeWord));
  const readPairs = pairReader(traits);
  const spellTrait = speller(names);
  const spellValue = known.map(speller);
  const looseWords = loose.map((line) => ({ line, words: new Set(wordsIn(line.text)), first: wordsIn(line.text)[0] }));
  const meantAsTraits = new Set<Loose>();
  const confirmed = new Set<number>();

  function isOfLooseLine({ traitText }: Pair): boolean {
    const [word] = wordsIn(traitText);
    const found = looseWords.find(
      ({ line, words, first }) => word === first || (meantAsTraits.has(line) && words.has(word)),
    );
    if (found) meantAsTraits.add(found.line);
    return found !== undefined;
  }

  function confirmsDoubt(trait: number, value: string): boolean {
    const { doubt } = declared[trait];
    if (!doubt?.values.some((meant) => `${keyOf(value)} `.startsWith(`${keyOf(meant)} `))) return false;
    if (!confirmed.has(trait)) doubt.report();
    confirmed.add(trait);
    return true;
  }

  /** `hat_yes`, where a space was meant. */
  function reportJoined(unknown: readonly Pair[], report: Report): boolean {
    const joined = unknown.flatMap(({ traitText, valueText }) =>
      `${traitText} ${valueText}`.split(' ').flatMap((text) => {
        const key = text.includes('_') ? keyOf(text) : '';
        const trait = nameKeys.findIndex((name) => key.startsWith(`${name} `));
        if (trait < 0) return [];
        const value = key.slice(nameKeys[trait].length + 1);
        const isValue = valueKeys[trait].some((other) => `${value} `.startsWith(`${other} `));
        if (!isValue && !confirmsDoubt(trait, value)) return [];
        return { text, apart: `${makeWord(names[trait])} ${makeWord(value)}` };
      }),
    );
    if (joined.length > 0) report('joinedPair', joined[0]);
    return joined.length > 0;
  }

  /** Words that name no trait: values written without their traits, or else typos. Adds what they meant to `mentioned`. */
  function reportUnknown(unknown: readonly Pair[], mentioned: Set<number>, { head: image, report }: Line): void {
    function ownerOf(word: string): number {
      const key = keyOf(word);
      return valueKeys.findIndex((keys, trait) => !mentioned.has(trait) && keys.includes(key));
    }
    const named: string[] = [];
    for (const { traitText, valueText } of unknown) {
      const words = `${traitText} ${valueText}`.split(' ');
      if (ownerOf(words[0]) < 0) {
        const meant = spellTrait(traitText);
        report('unknownTrait', { trait: traitText, config }, meant);
        if (meant) mentioned.add(names.indexOf(meant));
        continue;
      }
      for (const word of words) {
        const trait = ownerOf(word);
        if (trait < 0) continue;
        mentioned.add(trait);
        named.push(`${makeWord(names[trait])} ${word}`);
      }
    }
    if (named.length > 0) report('bareValues', { image, named: named.join(' , ') });
  }

  function read(line: Line): (number | null)[] {
    const { head: image, rest, report } = line;
    const values = traits.map((): number | null => null);
    if (rest.split(/[ ,;&:=]+/).length > MOST_WORDS) {
      report('cardLine', { text: `${image}:${rest}` });
      return values;
    }
    const pairs = readPairs(rest);
    const mentioned = new Set<number>();
    for (const { trait: index, value, traitText, valueText, isUnclear } of pairs) {
      if (index < 0 || !valueText || declared[index].isBroken) continue;
      const [trait, words, earlier] = [names[index], known[index], values[index]];
      mentioned.add(index);
      if (isUnclear) report('unclearCard', { text: `${traitText} ${valueText}` });
      else if (value < 0) {
        if (confirmsDoubt(index, valueText)) continue;
        report(
          'unknownValue',
          { trait, value: valueText, values: words.join(', '), config },
          spellValue[index](valueText),
        );
      } else if (earlier === null) values[index] = value;
      else if (earlier === value) report('droppedPair', { image, trait });
      else report('twoValues', { image, trait, value: words[earlier], other: words[value] });
    }

    const undeclared = pairs.filter(({ trait }) => trait < 0);
    const unknown = undeclared.filter((pair) => !isOfLooseLine(pair));
    if (reportJoined(unknown, report)) return values.fill(null);
    reportUnknown(unknown, mentioned, line);
    declared.forEach(({ trait, isBroken }, index) => {
      if (isBroken || confirmed.has(index) || mentioned.has(index)) return;
      report('missingTrait', { image, trait: trait.name, values: known[index].join(', ') });
    });
    // Without the trait that lost its colon, the card would seem the twin of another.
    return unknown.length < undeclared.length ? [...values, null] : values;
  }

  return { read, meantAsTraits };
}
