import type { Game } from '../game';
import { apply } from './apply';
import { easy } from './bots/easy';
import { hard } from './bots/hard';
import { normal } from './bots/normal';
import { SEAT_COUNT } from './constants';
import { outcome } from './outcome';
import { moveSchema, optionsSchema } from './schemas';
import { turnAt } from './seats';
import { setup } from './setup';
import type { RummyTypes } from './types';
import { viewEvent, viewFor } from './view';

/** A bot's turn is several moves: it looks at the table before the first, and makes the rest briskly. */
const FIRST_PAUSE_MS = 900;
const NEXT_PAUSE_MS = 600;

export const rummy: Game<RummyTypes> = {
  kind: 'rummy',
  rulesVersion: 1,
  seating: { minSeats: SEAT_COUNT, maxSeats: SEAT_COUNT, sharesScreen: false, isCompetitive: true },
  optionsSchema,
  moveSchema,
  bots: { easy, normal, hard },
  setup,
  apply,
  view: (state, viewer) => viewFor(state, viewer.seats[0] ?? null),
  viewEvent,
  recall: (state, seat) => ({ swept: state.players[seat].swept }),
  turn: (state) => turnAt(state.turn, state.players.length),
  outcome,
  scores: ({ players }) => players.map(({ pointsEarned }) => pointsEarned),
  defaultMove: () => ({ type: 'end-turn' }),
  botPause(state) {
    const hasLaid = state.players[rummy.turn(state).seat].laid.length > 0;
    return hasLaid || state.hasDrawn ? NEXT_PAUSE_MS : FIRST_PAUSE_MS;
  },
};
