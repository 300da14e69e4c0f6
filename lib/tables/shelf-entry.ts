import type { Game, GameTypes } from '@/lib/games/game';
import type { Codec } from '@/lib/store/codec';

export interface ResolvedKit<T extends GameTypes> {
  readonly kit: T['kit'];
  /** The uploaded deck that the kit came from, if any. */
  readonly ownDeckId?: string;
}

/** All that the table service needs to run one game. */
export interface ShelfEntry<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly codec: Codec<T>;
  /** Reads the cards for a new table. Null when they are missing or broken; the game's own page says why. */
  resolveKit(options: T['options']): Promise<ResolvedKit<T> | null>;
}
