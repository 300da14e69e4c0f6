import type { Bot, BotLevel } from '../game';
import type { Random } from '../random';
import { faceDownPositions } from './rules';
import type { Memory, Position, Sighting, View } from './types';

function partnerOf(sighting: Sighting, known: readonly Sighting[]): Sighting | undefined {
  return known.find(({ position, face }) => position !== sighting.position && face.card === sighting.face.card);
}

/** Take a pair that is known; otherwise learn a new card. With nothing forgotten, no way of playing alone is quicker. */
function choosePosition(view: View, known: readonly Sighting[], random: Random): Position {
  const sure = view.open ? partnerOf(view.open, known) : known.find((sighting) => partnerOf(sighting, known));
  if (sure) return sure.position;
  return random.pick(faceDownPositions(view).filter((position) => !known.some((seen) => seen.position === position)));
}

/** A bot that remembers only the last `span` cards shown. */
function remembering(span: number): Bot<Memory> {
  return {
    choose: (view, recall, random) => ({ type: 'flip', position: choosePosition(view, recall.slice(0, span), random) }),
  };
}

export const bots: Record<BotLevel, Bot<Memory>> = {
  easy: remembering(2),
  normal: remembering(6),
  hard: remembering(Infinity),
};
