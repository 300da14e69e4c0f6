import { keyOf, yesValueOf } from '@/lib/games/who-is-who/deck';
import type { Report } from './problem';
import { parseWord } from './words';

/** What follows a trait's colon: its values, each with the author's question or ''. */
export type Worded = { readonly value: string; readonly question: string }[];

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
export function readWording(text: string, report: Report): Worded | null {
  const pieces = text.trim().split(/\?+/);
  const last = pieces.pop() ?? '';
  if (pieces.length === 0) return pairUp(listedValues(last, report), [], report);
  return valuesIn(last).length > 0 ? questionsBeforeValues(pieces, last, report) : valuesThenQuestions(pieces, report);
}
