import { stat } from 'node:fs/promises';
import path from 'node:path';
import { createTranslator } from 'next-intl';
import { readDeck, type Reading } from '@/lib/decks/who-is-who/deck-files';
import { readDeckFolder } from '@/lib/decks/who-is-who/folder';
import { type DeckProblem, describeProblem, isWarning } from '@/lib/decks/who-is-who/problems';
import { DECK_LIMITS } from '@/lib/decks/who-is-who/words';
import { chooseLocale, type Locale } from '@/lib/i18n/locales';
import ca from '@/lib/i18n/messages/ca/decks.json';
import en from '@/lib/i18n/messages/en/decks.json';
import es from '@/lib/i18n/messages/es/decks.json';

const USAGE = 'Usage: check-deck DIR [--json]\nChecks the Who is who deck in DIR, and exits 1 if it has errors.';

function translator(locale: Locale): ReturnType<typeof createTranslator<typeof en, 'problems'>> {
  return createTranslator({ locale, messages: { es, ca, en }[locale], namespace: 'problems' });
}

function asJson({ deck: { traits, cards }, errors, warnings }: Reading, locale: Locale): string {
  const t = translator(locale);
  const told = (problem: DeckProblem): object => {
    const { code, file, line } = problem;
    return { code, file, line, message: describeProblem(problem, t) };
  };
  const report = {
    traits: Object.fromEntries(traits.map(({ name, values }) => [name, values])),
    cards: cards.map(({ image, values }) => ({
      image,
      traits: Object.fromEntries(traits.map((trait, index) => [trait.name, trait.values[values[index]]])),
    })),
    errors: errors.map(told),
    warnings: warnings.map(told),
  };
  return JSON.stringify(report, null, 2);
}

function asText({ deck, errors, warnings }: Reading, locale: Locale): string {
  const t = translator(locale);
  const told = (problem: DeckProblem): string =>
    `${problem.file}:${problem.line}: ${t(isWarning(problem) ? 'warning' : 'error')} (${problem.code}): ${describeProblem(problem, t)}`;
  const problems = [...errors, ...warnings];
  const more = problems.length - DECK_LIMITS.problemsShown;
  return [
    ...problems.slice(0, DECK_LIMITS.problemsShown).map(told),
    ...(more > 0 ? [t('more', { count: more })] : []),
    errors.length > 0
      ? t('broken', { count: errors.length })
      : t('sound', { cards: deck.cards.length, traits: deck.traits.length }),
  ].join('\n');
}

/** Runs `check-deck DIR [--json]`, and gives its exit code. */
export async function checkDeckCommand(args: readonly string[]): Promise<number> {
  if (args.includes('--help')) {
    console.log(USAGE);
    return 0;
  }
  const [given, ...extra] = args.filter((arg) => arg !== '--json');
  if (!given || given.startsWith('--') || extra.length > 0) {
    console.error(USAGE);
    return 2;
  }
  // npm runs scripts from the package's root, and leaves where it was called from in INIT_CWD.
  const base = process.env.npm_lifecycle_event === 'check-deck' ? process.env.INIT_CWD : undefined;
  const folder = path.resolve(base ?? '.', given);
  const isFolder = await stat(folder).then(
    (found) => found.isDirectory(),
    () => false,
  );
  if (!isFolder) console.error(`${folder} is not a folder. Give the folder that holds config.txt.`);
  const reading = isFolder ? await readDeckFolder(folder) : readDeck({ texts: [], pictures: [] });
  const locale = chooseLocale((process.env.LC_ALL || process.env.LANG)?.slice(0, 2), null);
  const output = args.includes('--json') ? asJson(reading, locale) : asText(reading, locale);
  // A reader such as `head` may stop early, which is no fault.
  process.stdout.once('error', () => {});
  // Waiting for the write lets the caller exit at once without cutting a piped report short.
  await new Promise((resolve) => process.stdout.write(`${output}\n`, resolve));
  return reading.errors.length > 0 ? 1 : 0;
}
