/** A fourth game, which only the tests have: take one or two sticks, or as many as a die says. The last stick wins. */
import { z } from 'zod';
import { refuse } from '@/lib/games/game';
import { REGISTRY } from '@/lib/registry';
import { boardCodec } from '@/lib/store/codec';

export const LAST_STICK_MS = 5000;

const turn = ({ count, taken }) => ({ count, seat: count % taken.length });
const careful = { choose: ({ pile }) => ({ take: pile % 3 || 1 }) };

export const sticks = {
  kind: 'sticks',
  rulesVersion: 2,
  // The first version had two seats, and kept no score.
  upgrade: (_rulesVersion, { options, kit, state }) => ({
    options,
    kit: kit && { colour: 'red', ...kit },
    state: state && { taken: [0, 0], ...state },
  }),
  seating: { minSeats: 2, maxSeats: 3, sharesScreen: false, isCompetitive: false },
  optionsSchema: z.object({ pile: z.int().min(1).default(7) }),
  moveSchema: z.object({ take: z.literal([1, 2, 'die']) }),
  bots: { easy: careful, normal: careful, hard: careful },
  setup: ({ options, seatCount }) => ({ pile: options.pile, count: 0, taken: Array(seatCount).fill(0) }),
  apply({ pile, count, taken }, seat, { take }, random) {
    const number = take === 'die' ? 1 + random(`die ${count}`).below(Math.min(pile, 6)) : take;
    if (number > pile) return refuse('too-many');
    const state = { pile: pile - number, count: count + 1, taken: taken.with(seat, taken[seat] + number) };
    return { state, events: [{ seat, number }] };
  },
  view: (state) => ({ turn: turn(state), pile: state.pile, taken: state.taken }),
  viewEvent: (event) => event,
  recall: () => null,
  turn,
  outcome: ({ pile, count, taken }) =>
    pile > 0 ? null : { places: taken.map((_, seat) => (seat === (count - 1) % taken.length ? 1 : 2)) },
  scores: ({ taken }) => taken,
  defaultMove: () => ({ take: 1 }),
  timeLimit: ({ pile }) => (pile === 1 ? LAST_STICK_MS : null),
  botPause: () => 500,
};

export function registerSticks() {
  REGISTRY.sticks = { game: sticks, codec: boardCodec, resolveKit: async () => ({ kit: { colour: 'green' } }) };
}
