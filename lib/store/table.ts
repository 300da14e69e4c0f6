import type { BotLevel, Seat } from '@/lib/games/game';
import type { Note, Phrase, Settings, Status } from '@/lib/games/table';

export interface Player {
  readonly userId: string | null;
  readonly guestId: string | null;
  readonly bot: BotLevel | null;
  readonly name: string;
  readonly salt: string | null;
  /** A bot plays for this person until they take the seat back. */
  readonly isHeld: boolean;
  /** Turns in a row that ran out. */
  readonly missedTurns: number;
  readonly wantsAgain: boolean;
  readonly place: number | null;
}

/** The part of a seat that changes without raising the table's version. */
export interface Presence {
  readonly seat: Seat;
  readonly until: number;
  readonly phrase: Phrase | null;
  readonly phraseAt: number | null;
}

/** What took a table from one version to the next: a row of `moves`. */
export interface Step {
  readonly moveId: string;
  readonly seat: Seat | null;
  /** A move in the game, or null for a command to the table. */
  readonly move: unknown;
  readonly command: string | null;
  readonly events: readonly unknown[];
  readonly notes: readonly Note[];
}

export interface RecentStep extends Pick<Step, 'moveId' | 'seat' | 'events' | 'notes'> {
  readonly version: number;
}

/** A table as the server knows it, secrets and all. Times are milliseconds since 1970. */
export interface Table {
  readonly id: string;
  readonly kind: string;
  readonly version: number;
  readonly status: Status;
  readonly seed: string;
  readonly options: unknown;
  /** Only the deal needs the kit, so it is null once the game has started. */
  readonly kit: unknown;
  readonly settings: Settings;
  readonly host: Seat;
  readonly round: number;
  readonly deadline: number | null;
  readonly successor: string | null;
  /** One entry a seat; null is an empty seat. */
  readonly players: readonly (Player | null)[];
  /** The game's own state; null until it starts. */
  readonly state: unknown;
  readonly recent: readonly RecentStep[];
  /** A seat that was taken just now may have no entry yet. */
  readonly presence: readonly Presence[];
}

/** A table that has yet to be stored, with what is written only once. */
export interface NewTable {
  readonly table: Table;
  readonly step: Step;
  /** The same for every repeat of the request that asked for it. */
  readonly creation: string;
  readonly kit: unknown;
  readonly ownDeckId: string | null;
  readonly rulesVersion: number;
  readonly isCompetitive: boolean;
}

/** One finished game, to be added to a user's record. */
export interface Result {
  readonly userId: string;
  readonly hasWon: boolean;
  readonly isRanked: boolean;
}

/** Everything that one commit stores. */
export interface Change {
  /** The table afterwards. */
  readonly table: Table;
  readonly step: Step;
  /** The state as dealt, kept for the replay of a competitive game. */
  readonly deal?: unknown;
  readonly results?: readonly Result[];
  readonly successor?: NewTable;
}
