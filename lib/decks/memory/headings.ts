/** Knowing a list's heading by its words, and each column's language by its heading. */
import { plainText } from '@/lib/names';
import { filledIn, type Row } from '@/lib/sheets/sheet';
import { LANGUAGES } from './draft';

/** The languages that a heading may be written in, besides the one that it names. */
const WRITTEN_IN = ['es', 'ca', 'en', 'fr', 'de'];
const OTHER_NAMES = { castellano: 'es', castella: 'es', espanyol: 'es', valenciano: 'ca', valencia: 'ca' };
/** Codes that head columns often, and are seldom both sides of a pair. */
const CODES = { en: 'en', eng: 'en', es: 'es', esp: 'es', ca: 'ca', cat: 'ca', fr: 'fr', de: 'de', it: 'it', pt: 'pt' };

const wordsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

const ENGLISH_SIDE_WORDS = wordsIn(`
  term word question answer front back definition translation meaning phrase expression vocabulary vocab clue prompt
  source target side card text emoji picture image original concept response country capital name symbol element
  column col field language synonym antonym opposite singular plural infinitive past operation result description`);

const SIDE_WORDS = wordsIn(`
  ${[...ENGLISH_SIDE_WORDS].join(' ')}
  termino palabra pregunta respuesta anverso reverso frente dorso delante detras definicion traduccion significado
  frase expresion vocabulario pista cara lado carta tarjeta texto imagen concepto pais nombre simbolo elemento columna
  campo idioma sinonimo antonimo contrario infinitivo operacion resultado descripcion
  terme paraula paraules resposta respostes preguntes anvers revers davant darrere definicio traduccio significat
  expressio vocabulari costat targeta imatge concepte nom simbol llengua
  mot traduction reponse recto verso wort begriff frage antwort ubersetzung bedeutung vorderseite ruckseite`);

/** Words that are spelt the same in Spanish. */
const SHARED_WORDS = wordsIn('capital emoji original singular plural text element');

/** Columns that come with a list, but are no side of it. */
const EXTRA_WORDS = wordsIn(`
  id guid no n num nr number numero index rank note nota notes comment comentario example ejemplo exemple sentence
  tag etiqueta category categoria type tipo tipus unit unidad unitat lesson leccion topic tema level nivel nivell
  chapter deck pronunciation pronunciacion pronunciacio ipa audio gender genero pos part speech date fecha`);

const FILLERS = wordsIn('a b in of the en de del la el al l d 1 2 3 4');

let languagesByName: Map<string, string> | undefined;

function languageNamed(word: string): string | undefined {
  languagesByName ??= new Map([
    ...Object.entries(OTHER_NAMES),
    ...LANGUAGES.flatMap((language) =>
      [...WRITTEN_IN, language].map((writtenIn): [string, string] => {
        const name = new Intl.DisplayNames(writtenIn, { type: 'language' }).of(language);
        return [plainText(name ?? ''), language];
      }),
    ),
  ]);
  return languagesByName.get(word);
}

const isAmong = (words: Set<string>, word: string): boolean =>
  [word, word.replace(/s$/, ''), word.replace(/es$/, '')].some((form) => words.has(form));

export interface Label {
  readonly isSide: boolean;
  readonly language?: string;
}

/** What a cell says as a heading, such as "Palabra en inglés" or "Spanish (Spain)". Null if it is none. */
export function labelOf(cell: string): Label | null {
  if (cell.length > 40) return null;
  const key = plainText(cell.trim());
  const code = Object.entries(CODES).find(([written]) => written === key);
  if (code) return { isSide: true, language: code[1] };
  if (key === '#' || key === 'nº') return { isSide: false };
  const wordsOf = (text: string): string[] => (text.match(/\p{L}+|\d+/gu) ?? []).filter((word) => !FILLERS.has(word));
  const words = wordsOf(key.replace(/\(.*\)/, ''));
  const isKnown = (word: string): boolean =>
    isAmong(SIDE_WORDS, word) || isAmong(EXTRA_WORDS, word) || languageNamed(word) !== undefined;
  if (words.length === 0 || !words.every(isKnown)) return null;
  const language = wordsOf(key).map(languageNamed).find(Boolean);
  return { isSide: !words.some((word) => isAmong(EXTRA_WORDS, word)), language };
}

/** "English, inglés" is a pair, and so are "word, palabra" and "the word, la palabra". */
function isTranslation(cells: readonly string[]): boolean {
  if (cells.length !== 2) return false;
  const keys = cells.map((cell) => plainText(cell.trim()));
  const [one, other] = keys.map(languageNamed);
  if (one || other) return one === other;
  if (keys.some((key) => /^(the|el|la) /.test(key))) return true;
  const isPlain = cells.every((cell) => /^\p{Ll}+$/u.test(cell) && !SHARED_WORDS.has(cell));
  return (
    isPlain &&
    keys.filter((key) => isAmong(ENGLISH_SIDE_WORDS, key)).length === 1 &&
    keys.every((key) => isAmong(SIDE_WORDS, key))
  );
}

function readsAsHeading(row: Row, isOneColumn: boolean): boolean {
  const cells = filledIn(row);
  const labels = cells.flatMap((cell) => labelOf(cell) ?? []);
  if (isOneColumn) return labels.some(({ isSide }) => isSide) && cells[0].trim().length > 3;
  return labels.length >= 2 && !isTranslation(cells);
}

/** "Animal, Sound" has no word that is known, but it alone has capitals. */
function standsOut([first, ...rest]: readonly Row[]): boolean {
  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const cells = filledIn(first);
  const others = rest.slice(0, 100).map(filledIn);
  const isSmall = (row: string[]): boolean => !row.some(isCapitalised) && row.some((cell) => /^\p{Ll}/u.test(cell));
  return cells.length > 1 && cells.every(isCapitalised) && others.length > 3 && others.every(isSmall);
}

const UNIT = /\b(unit|unidad|unitat|tema|topic|lesson|leccion|llico|chapter|capitulo|capitol|week|semana|setmana) ?\d/;

/** Whether the first of these rows is a title that happens to hold the separator, such as "Unit 3: Animals". */
export function startsWithTitle(rows: readonly Row[]): boolean {
  const [first, ...next] = rows.slice(0, 3).map(({ cells }) => UNIT.test(plainText(cells.join(' ').slice(0, 200))));
  return first && next.length > 1 && !next.some(Boolean);
}

/** Whether the first of these rows names their columns. In a list of languages or of school words, so would the next. */
export function startsWithHeading(rows: readonly Row[], isOneColumn: boolean): boolean {
  const [first, ...next] = rows.slice(0, 3).map((row) => readsAsHeading(row, isOneColumn));
  return first ? !(next.length > 0 && next.every(Boolean)) : standsOut(rows);
}
