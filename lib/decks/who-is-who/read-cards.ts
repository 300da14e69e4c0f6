import { type Card, keyOf } from '@/lib/games/who-is-who/deck';
import { type Line, tidy } from './lines';
import { DECK_LIMITS, nearest, stemOf } from './words';

/** Makes a finder of the file that a card's line names, in any letter case, accents or normal form. */
function pictureFinder(pictures: readonly string[]): (line: Line) => string | null {
  const files = pictures.map((name) => ({ name, written: tidy(name), key: keyOf(tidy(name)) }));

  return ({ head: image, report }) => {
    const key = keyOf(image);
    const alike = files.filter((file) => file.key === key);
    const found = alike.length === 1 ? alike[0] : alike.find(({ written }) => written === image);
    if (found) return found.name;
    if (alike.length > 0) {
      report('unclearImage', { image, files: alike.map(({ name }) => name).join(', ') });
    } else {
      // The likeliest slips are another extension and a folder in front.
      const stem = stemOf(key.replace(/^.*[/\\]/, ''));
      const meant = files.find((file) => stemOf(file.key) === stem)?.name ?? nearest(image, pictures);
      report('missingImage', { image }, meant);
    }
    return null;
  };
}

interface Listed {
  readonly line: Line;
  readonly image: string;
  readonly values: readonly (number | null)[];
}

type ReadValues = (line: Line) => (number | null)[];

function listCards(lines: readonly Line[], pictures: readonly string[], readValues: ReadValues): Listed[] {
  const findPicture = pictureFinder(pictures);
  const listed = new Map<string, Listed>();
  for (const line of lines) {
    const file = findPicture(line);
    const values = readValues(line);
    const earlier = listed.get(file ?? keyOf(line.head));
    if (earlier) {
      const isExact = earlier.values.join() === values.join();
      line.report(isExact ? 'droppedImage' : 'repeatedImage', { image: line.head, first: earlier.line.number });
      continue;
    }
    if (listed.size === DECK_LIMITS.cards) line.report('manyCards', { limit: DECK_LIMITS.cards });
    if (stemOf(line.head).length > DECK_LIMITS.word)
      line.report('longText', { text: line.head, limit: DECK_LIMITS.word });
    listed.set(file ?? keyOf(line.head), { line, image: file ?? line.head, values });
  }
  return [...listed.values()];
}

/** Reads the lines of `imatges.txt`. Gives the cards that have every trait, and how many were listed. */
export function readCards(
  lines: readonly Line[],
  pictures: readonly string[],
  readValues: ReadValues,
): { cards: Card[]; count: number } {
  const listed = listCards(lines, pictures, readValues);
  const firstWith = new Map<string, Line>();
  const cards = listed.flatMap(({ line, image, values }) => {
    if (values.length === 0 || !values.every((value) => value !== null)) return [];
    const twin = firstWith.get(values.join());
    if (twin) line.report('sameTraits', { image: line.head, other: twin.head, first: twin.number });
    else firstWith.set(values.join(), line);
    return { name: stemOf(tidy(image)), image, values };
  });
  return { cards, count: listed.length };
}
