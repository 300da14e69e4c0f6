import type { Accepted, Seat } from '../../game';
import { withoutLocksOf } from '../board';
import { IDLE_TURNS_LIMIT } from '../constants';
import { type SeatedView, turnAt, withPlayer } from '../seats';
import type { RummyEvent, RummyTypes, State, View } from '../types';
import { applyDraw, predictDraw } from './draw';

export function applyEndTurn(before: State, seat: Seat): Accepted<RummyTypes> {
  const hasLaid = before.players[seat].laid.length > 0;
  const mustDraw = !hasLaid && !before.hasDrawn && before.stock.length > 0;
  const { state, events: drawn } = mustDraw ? applyDraw(before, seat) : { state: before, events: [] };

  const isStockEmpty = state.stock.length === 0;
  const idleTurns = state.beganWithEmptyStock && isStockEmpty && !hasLaid ? state.idleTurns + 1 : 0;
  const events: RummyEvent[] = [...drawn, { type: 'ended-turn', seat }];
  if (idleTurns === IDLE_TURNS_LIMIT) events.push({ type: 'blocked', seat });

  const next = turnAt(state.turn + 1, state.players.length);
  return {
    state: {
      ...state,
      turn: next.count,
      players: withPlayer(state.players, next.seat, { pictures: [], laid: [] }),
      squares: withoutLocksOf(next.seat, state.squares),
      hasDrawn: false,
      beganWithEmptyStock: isStockEmpty,
      idleTurns,
    },
    events,
  };
}

export function predictEndTurn(before: SeatedView): View {
  const mustDraw = !before.hasLaid && !before.hasDrawn && before.stockSize > 0;
  const view = mustDraw ? predictDraw(before) : before;
  const turn = turnAt(view.turn.count + 1, view.players.length);
  return {
    ...view,
    turn,
    squares: withoutLocksOf(turn.seat, view.squares),
    fresh: [],
    hasDrawn: false,
    hasLaid: false,
  };
}
