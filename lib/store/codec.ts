import type { players, squares } from '@/db/schema';
import type { GameTypes } from '@/lib/games/game';

type SpecialCardName = NonNullable<typeof players.$inferSelect.specialCards>[number];

/** A game's state as columns. Those that a game has no use for are null. */
export interface StateRows {
  readonly game: {
    readonly deck: readonly number[] | null;
    readonly turn: number | null;
    readonly initialCards: number | null;
    readonly shop: unknown;
    readonly board: unknown;
  };
  /** By seat; empty for a game that keeps nothing on its players' rows. */
  readonly players: readonly {
    readonly points: number;
    readonly pointsEarned: number;
    readonly hasPlayed: boolean;
    readonly normalCards: readonly number[];
    readonly specialCards: readonly SpecialCardName[];
  }[];
  /** The squares that hold a meld, in order of their numbers. */
  readonly squares: readonly Readonly<Omit<typeof squares.$inferSelect, 'gameId'>>[];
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
