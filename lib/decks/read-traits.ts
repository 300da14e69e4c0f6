import { keyOf, type Trait, wordingOf } from '@/lib/games/who-is-who/deck';
import { DECK_LIMITS } from './limits';
import type { Line } from './lines';
import { readWording, type Worded } from './wording';
import { parseWord } from './words';

export interface Declared {
  readonly trait: Trait;
  readonly line: Line;
  /** Its line has an error, so the cards are not blamed for what they say about it. */
  readonly isBroken: boolean;
}

function isReadable(name: string, worded: Worded, { report }: Line): boolean {
  const values = worded.map(({ value }) => value);
  const stray = /[,;&=]/.test(name) ? name : values.find((value) => /[:=]/.test(value));
  const longWord = [name, ...values].find((word) => word.length > DECK_LIMITS.word);
  const longQuestion = worded.find(({ question }) => question.length > DECK_LIMITS.question)?.question;
  if (values.length === 0) report('noValues', { trait: name });
  else if (new Set(values).size > DECK_LIMITS.values) report('manyValues', { trait: name, limit: DECK_LIMITS.values });
  else if (stray) report('strayMark', { text: stray });
  else if (longWord) report('longText', { text: longWord, limit: DECK_LIMITS.word });
  else if (longQuestion) report('longText', { text: longQuestion, limit: DECK_LIMITS.question });
  else return true;
  return false;
}

function withoutRepeats(worded: Worded, { report }: Line): Worded {
  const kept = new Map<string, Worded[number]>();
  const repeated = new Set<string>();
  for (const entry of worded) {
    const earlier = kept.get(keyOf(entry.value));
    if (!earlier) kept.set(keyOf(entry.value), entry);
    else if (!repeated.has(entry.value)) {
      repeated.add(entry.value);
      const isExact = earlier.value === entry.value && earlier.question === entry.question;
      report(isExact ? 'droppedValue' : 'alikeValues', { value: entry.value, other: earlier.value });
    }
  }
  return [...kept.values()];
}

function readTrait(line: Line): Declared {
  const name = parseWord(line.head);
  const found = readWording(line.rest, line.report);
  if (!found) line.report('unclearWording', { trait: name });
  const worded = found && isReadable(name, found, line) ? withoutRepeats(found, line) : [];
  const questions = Object.fromEntries(worded.flatMap(({ value, question }) => (question ? [[value, question]] : [])));
  return { trait: { name, values: worded.map(({ value }) => value), questions }, line, isBroken: worded.length === 0 };
}

function contentOf(trait: Trait): string {
  return JSON.stringify(trait.values.map((value, index) => [keyOf(value), wordingOf(trait, index)]).sort());
}

/** Reads the lines of `config.txt`. */
export function readTraits(lines: readonly Line[]): Declared[] {
  const declared = new Map<string, Declared>();
  for (const line of lines) {
    const key = keyOf(line.head);
    if (!key) {
      line.report('traitLine', { text: `${line.head}:${line.rest}` });
      continue;
    }
    const next = readTrait(line);
    const earlier = declared.get(key);
    if (earlier) {
      const isExact = contentOf(earlier.trait) === contentOf(next.trait);
      line.report(isExact ? 'droppedTrait' : 'repeatedTrait', { trait: next.trait.name, first: earlier.line.number });
      if (!isExact) declared.set(key, { ...earlier, isBroken: true });
    } else {
      if (declared.size === DECK_LIMITS.traits) line.report('manyTraits', { limit: DECK_LIMITS.traits });
      declared.set(key, next);
    }
  }
  return [...declared.values()];
}
