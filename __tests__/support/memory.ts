import { memory } from '@/lib/games/memory';
import { makeRandom } from '@/lib/games/random';

const kitOf = (pairs) => ({ cards: Array.from({ length: pairs }, () => ({ clues: ['one', 'other'] })) });

export function dealMemory(seed, { pairs = 6, withClues = false, seatCount = 2, round = 0, kit = kitOf(pairs) } = {}) {
  const random = (purpose) => makeRandom(String(seed), purpose);
  return memory.setup({ options: { pairs, withClues }, kit, seatCount, round, random });
}

/** A fresh game in which equal letters are a pair: `laidOut('ABAB')`. */
export function laidOut(letters: string, choices = {}) {
  const layout = [...letters].map((letter) => ({ card: letter.charCodeAt(0) - 65, clue: null }));
  return { ...dealMemory(0, { pairs: letters.length / 2, ...choices }), layout };
}

/** Flips each card for whoever is on turn. */
export function afterFlips(start, ...positions: number[]) {
  return positions.reduce((state, position) => {
    const applied = memory.apply(state, state.board.turn.seat, { type: 'flip', position });
    if ('refusal' in applied) throw new Error(`Flipping ${position} was refused: ${applied.refusal}`);
    return applied.state;
  }, start);
}
