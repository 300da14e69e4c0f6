import { z } from 'zod';
import { type Applied, type Game, refuse, type Seat, type Viewer } from '../game';
import { bots } from './bots';
import { deal } from './deal';
import { BOARD_SIZES, MAX_CLUE_PAIRS } from './grid';
import { checkFlip, faceDownPositions, flip, isFaceUp, missMs, outcomeOf, scoresOf } from './rules';
import type { Event, Memory, Move, State, View } from './types';

const BOT_PAUSE_MS = { betweenFlips: 900, beforeTurn: 1500, afterMissHides: 600 } as const;

function apply(state: State, seat: Seat, { position }: Move): Applied<Memory> {
  const refusal = checkFlip(state.board, [seat], position);
  if (refusal) return refuse(refusal);

  const first = state.board.open;
  const sighting = { position, face: state.layout[position] };
  const board = flip(state.board, sighting);
  const shown = [position, ...state.shown.filter((other) => other !== position)];

  const events: Event[] = [{ type: 'flipped', seat, ...sighting }];
  if (first) events.push({ type: board.miss ? 'missed' : 'paired', seat, first, second: sighting });
  return { state: { board, layout: state.layout, shown }, events };
}

function view({ board, layout }: State, { seats, isOnlyScreen }: Viewer): View {
  return { ...board, mine: seats, layout: isOnlyScreen && seats.length > 0 ? layout : null, awaited: [] };
}

function botPause({ board }: State): number {
  if (board.open) return BOT_PAUSE_MS.betweenFlips;
  return board.miss ? missMs(board) + BOT_PAUSE_MS.afterMissHides : BOT_PAUSE_MS.beforeTurn;
}

export const memory: Game<Memory> = {
  kind: 'memory',
  rulesVersion: 1,
  seating: { minSeats: 1, maxSeats: 2, sharesScreen: true, isCompetitive: false },
  optionsSchema: z
    .object({ pairs: z.literal(BOARD_SIZES), withClues: z.boolean().default(false) })
    .refine(({ pairs, withClues }) => !withClues || pairs <= MAX_CLUE_PAIRS),
  moveSchema: z.object({ type: z.literal('flip'), position: z.int().nonnegative() }),
  bots,
  setup: deal,
  apply,
  view,
  // An event tells only of cards that everyone has just been shown.
  viewEvent: (event) => event,
  recall: ({ board, layout, shown }) =>
    shown.filter((position) => !isFaceUp(board, position)).map((position) => ({ position, face: layout[position] })),
  turn: ({ board }) => board.turn,
  outcome: ({ board }) => outcomeOf(board),
  scores: ({ board }) => scoresOf(board),
  defaultMove: (seen) => ({ type: 'flip', position: faceDownPositions(seen)[0] }),
  botPause,
};
