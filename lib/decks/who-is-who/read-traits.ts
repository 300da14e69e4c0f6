import { keyOf, type Trait, wordingOf, yesValueOf } from '@/lib/games/who-is-who/deck';
import type { Line } from './lines';
import type { Report } from './problems';
import { DECK_LIMITS, makeWord, parseWord } from './words';

/** What follows a trait's colon: its values, each with the author's question or ''. */
type Worded = { readonly value: string; readonly question: string }[];

function valuesIn(text: string): string[] {
  return text
    .split(/[ ,;&]+/)
    .map(parseWord)
    .filter(keyOf);
}

function questionIn(text: string): string {
  const question = parseWord(text.replace(/^[ ,;&]+/, ''));
  return question && `${question}?`;
}

/** In `fair, light brown` the space may be part of a value. */
function listedValues(text: string, report: Report): string[] {
  const pieces = text.split(/[,;&]/).filter(keyOf);
  const spaced = pieces.find((piece) => valuesIn(piece).length > 1)?.trim();
  if (spaced && pieces.length > 1) report('mixedSeparators', { text: spaced, joined: spaced.replaceAll(' ', '_') });
  return valuesIn(text);
}

/** The value that a lone question asks about: the yes, or the only one that it names. */
function subjectOf(question: string, values: string[]): number | null {
  const words = ` ${keyOf(question).replace(/[¿?,.!]/g, ' ')} `;
  const named = values.filter((value) => words.includes(` ${keyOf(value)} `));
  return yesValueOf({ values }) ?? (named.length === 1 ? values.indexOf(named[0]) : null);
}

function pairUp(values: string[], questions: string[], report: Report): Worded {
  if (questions.length === values.length) return values.map((value, index) => ({ value, question: questions[index] }));
  const subject = questions.length === 1 ? subjectOf(questions[0], values) : null;
  if (subject === null && questions.length > 0)
    report('unmatchedWording', { questions: questions.length, values: values.length });
  return values.map((value, index) => ({ value, question: index === subject ? questions[0] : '' }));
}

/** Where the values end in `blue green , Blue eyes`, the text before the first of `count` question marks. */
function endOfValues(text: string, count: number): number | null {
  const fits = (end: number): boolean => {
    const values = valuesIn(text.slice(0, end));
    return values.length > 1 && (values.length === count || yesValueOf({ values }) !== null);
  };
  const marks = [...text.matchAll(/[,;:]|(?<= )¿/g)].map(({ index }) => index);
  // Once the values are complete, any further comma belongs to the question.
  if (marks.length > 0 && fits(marks[0])) return marks[0];
  const opening = text.search(/(?<=[ ,;&])¿/);
  if (marks.length > 0) return opening < 0 ? marks[marks.length - 1] : opening;
  const twoWords = /^[^ &]+[ &]+[^ &]+ /.exec(text)?.[0].length ?? 0;
  if (yesValueOf({ values: valuesIn(text.slice(0, twoWords)) }) !== null) return twoWords;
  const lastWord = text.trimEnd().lastIndexOf(' ');
  return lastWord > 0 && text.includes('_', lastWord) && fits(lastWord) ? lastWord : null;
}

/** `blue green , Blue eyes? Green eyes?` */
function valuesThenQuestions([first, ...others]: string[], report: Report): Worded | null {
  const end = endOfValues(first, others.length + 1);
  if (end === null) return null;
  const questions = [first.slice(end).replace(/^:/, ''), ...others].map(questionIn);
  return pairUp(listedValues(first.slice(0, end), report), questions, report);
}

/** `Blue eyes? blue Green eyes? green`, or `Wears a hat? yes no`. */
function questionsBeforeValues([first, ...others]: string[], last: string, report: Report): Worded | null {
  const worded: Worded = [];
  let question = questionIn(first);
  for (const between of others) {
    const [, value, next] = /^[ ,;&]*([^ ,;&¿]+)[ ,;&]*(?<![^ ,;&])(.+)$/.exec(between) ?? [];
    if (!value || !keyOf(value)) return null;
    // In `blue grey Green eyes?`, is `grey` a value or the question's first word?
    if (/^[¿\p{Lu}]/u.test(question) && /^\p{Ll}.* [¿\p{Lu}]/u.test(next)) return null;
    worded.push({ value: parseWord(value), question });
    question = questionIn(next);
  }
  return [...worded, ...pairUp(listedValues(last, report), [question], report)];
}

/** Tells a trait's values from the questions written among them. Null if there is no telling. */
function readWording(text: string, report: Report): Worded | null {
  const pieces = text.trim().split(/\?+/);
  const last = pieces.pop() ?? '';
  if (pieces.length === 0) return pairUp(listedValues(last, report), [], report);
  return valuesIn(last).length > 0 ? questionsBeforeValues(pieces, last, report) : valuesThenQuestions(pieces, report);
}

export interface Declared {
  readonly trait: Trait;
  readonly line: Line;
  /** Its line has an error, so the cards are not blamed for what they say about it. */
  readonly isBroken: boolean;
  readonly doubt?: Doubt;
}

/** A slip that the line may hold, though it reads well. A card that uses one of these values shows that it does. */
interface Doubt {
  readonly values: readonly string[];
  readonly report: () => void;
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

function doubtAbout({ name, values }: Trait, { rest, report }: Line): Doubt | undefined {
  const pieces = rest.trim().split(/\?+/);
  const last = pieces.pop()?.trim();
  const listedFirst = last && pieces.length > 0 ? valuesThenQuestions(pieces, () => {}) : null;
  if (listedFirst) {
    return {
      values: listedFirst.map(({ value }) => value),
      report: () => report('afterQuestion', { text: last ?? '' }),
    };
  }
  if (values.length !== 1 || !values[0].includes(' ')) return undefined;
  const words = { text: makeWord(values[0]), apart: `${makeWord(name)}: ${values[0]}` };
  return { values: values[0].split(' '), report: () => report('joinedValues', words) };
}

function readTrait(line: Line): Declared {
  const name = parseWord(line.head);
  const found = readWording(line.rest, line.report);
  if (!found) line.report('unclearWording', { trait: name });
  const worded = found && isReadable(name, found, line) ? withoutRepeats(found, line) : [];
  const questions = Object.fromEntries(worded.flatMap(({ value, question }) => (question ? [[value, question]] : [])));
  const trait = { name, values: worded.map(({ value }) => value), questions };
  return { trait, line, isBroken: worded.length === 0, doubt: doubtAbout(trait, line) };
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
