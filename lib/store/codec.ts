import type { RowOf } from '@/db/columns';
import type { GameTypes } from '@/lib/games/game';
import type { HOLDINGS, SquareRow, STATE } from './columns';

type Holdings = RowOf<typeof HOLDINGS>;

/** A game's state as columns. Those that a game has no use for are null. */
export interface StateRows {
  readonly game: RowOf<typeof STATE>;
  /** By seat; empty for a game that keeps nothing on its players' rows. */
  readonly players: readonly { readonly [Key in keyof Holdings]: NonNullable<Holdings[Key]> }[];
  /** The squares that hold a meld, in order of their numbers. */
  readonly squares: readonly SquareRow[];
}

/** `toRows` and `toState` are inverses. */
export interface Codec<T extends GameTypes = GameTypes> {
  toRows(state: T['state']): StateRows;
  toState(rows: StateRows): T['state'];
}

/** For a game whose whole state lives in `games.board`. */
export const boardCodec: Codec = {
  toRows: (board) => ({
    game: { deck: null, turn: null, initialCards: null, shop: null, board },
    players: [],
    squares: [],
  }),
  toState: (rows) => rows.game.board,
};
