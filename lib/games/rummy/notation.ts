/** Cards as text: `10H JH JK=QH JK` is a ten, a jack, a joker declared as a queen, and a joker not yet declared. */
import { type Card, type Face, faceIndex, FACES, FIRST_JOKER, printedFace } from './cards';

const RANK_NAMES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const JOKER = 'JK';

export function makeFace({ rank, suit }: Face): string {
  return RANK_NAMES[rank - 1] + suit[0].toUpperCase();
}

function parseFace(text: string): Face {
  const face = FACES.find((candidate) => makeFace(candidate) === text);
  if (!face) throw new SyntaxError(`"${text}" is not a card: write a rank (A, 2-10, J, Q, K) and a suit (S, H, D, C)`);
  return face;
}

/** Mentions of one face take its two copies in turn, and each joker takes the next joker's id. */
export function parseCards(text: string): Card[] {
  const mentions = FACES.map(() => 0);
  let nextJoker = FIRST_JOKER;
  return (text.toUpperCase().match(/\S+/g) ?? []).map((word) => {
    if (word === JOKER) return { id: nextJoker++ };
    if (word.startsWith(`${JOKER}=`)) return { id: nextJoker++, as: parseFace(word.slice(JOKER.length + 1)) };
    const index = faceIndex(parseFace(word));
    return { id: index + (mentions[index]++ % 2) * FACES.length };
  });
}

function makeCard(card: Card): string {
  const printed = printedFace(card.id);
  if (printed) return makeFace(printed);
  return card.as ? `${JOKER}=${makeFace(card.as)}` : JOKER;
}

export function makeCards(cards: readonly Card[]): string {
  return cards.map(makeCard).join(' ');
}
