/** The most cards that a hand can lay, by trying every way to share it out. It uses nothing from the rules. */

/** A rank from 1 to 13 and a suit, or null for a joker that can be anything. */
export type Plain = { rank: number; suit: string } | null;

function canBeMeld(cards: Plain[]) {
  const faces = cards.filter((card) => card !== null);
  if (cards.length < 3) return false;
  if (faces.every((face) => face.rank === faces[0].rank)) return true;
  if (faces.some((face) => face.suit !== faces[0].suit)) return false;
  const ladder = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];
  for (let start = 0; start + cards.length <= ladder.length; start++) {
    const rungs = ladder.slice(start, start + cards.length);
    if (faces.every(({ rank }) => rungs.includes(rank) && rungs.splice(rungs.indexOf(rank), 1))) return true;
  }
  return false;
}

/** `opening` is the size of the first lay, or null for a player who has opened. */
export function mostCards(hand: Plain[], melds: Plain[][], opening: number | null, emptySquares: number): number {
  const subsets: Plain[][] = [[]];
  for (const card of hand) subsets.push(...subsets.map((subset) => [...subset, card]));
  const fitting = (meld: Plain[]) => [...subsets.keys()].filter((mask) => canBeMeld([...meld, ...subsets[mask]]));

  /** Every set of cards that can be on the board after one more square takes one of `masks`. */
  function grow(laid: Set<number>, masks: number[]) {
    const grown = new Set<number>();
    for (const before of laid) for (const mask of masks) if ((before & mask) === 0) grown.add(before | mask);
    return grown;
  }

  const newMelds = fitting([]);
  let laid = new Set([0]);
  if (opening && emptySquares === 0) return 0;
  if (opening) laid = new Set(newMelds.filter((mask) => subsets[mask].length >= opening));
  for (let square = opening ? 1 : 0; square < Math.min(emptySquares, hand.length / 3); square++)
    laid = grow(laid, [0, ...newMelds]);
  for (const meld of melds) laid = grow(laid, fitting(meld));
  return Math.max(0, ...[...laid].map((mask) => subsets[mask].length));
}

/** The same when the board may be taken apart: the largest set of cards, with all the board's, that splits into melds. */
export function mostCardsRearranging(hand: Plain[], board: Plain[]): number {
  const cards = [...board, ...hand];
  const melds: number[][] = cards.map(() => []);
  // Cards that share neither a rank nor a suit are in no meld together, whatever joins them.
  (function collect(from: number, mask: number, chosen: Plain[]) {
    const faces = chosen.filter((card) => card !== null);
    if (faces.some(({ rank }) => rank !== faces[0].rank) && faces.some(({ suit }) => suit !== faces[0].suit)) return;
    if (canBeMeld(chosen)) melds[Math.log2(mask & -mask)].push(mask);
    for (let next = from; next < cards.length; next++) collect(next + 1, mask | (1 << next), [...chosen, cards[next]]);
  })(0, 0, []);

  const known = new Map([[0, 0]]);
  /** The first card that is undecided goes to some meld or, if it is the hand's, stays there. */
  function fewestLeft(undecided: number): number {
    if (known.has(undecided)) return known.get(undecided);
    const first = Math.log2(undecided & -undecided);
    let fewest = first < board.length ? Infinity : 1 + fewestLeft(undecided ^ (1 << first));
    for (const meld of melds[first])
      if ((meld & undecided) === meld) fewest = Math.min(fewest, fewestLeft(undecided ^ meld));
    known.set(undecided, fewest);
    return fewest;
  }
  return hand.length - fewestLeft(2 ** cards.length - 1);
}
