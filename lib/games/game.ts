import type { ZodType } from 'zod';
import type { Random } from './random';

/** A place at a table, counted from 0. */
export type Seat = number;

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Whose move it is. `count` goes up with each turn, so a move can name the turn it was meant for. */
export interface Turn {
  readonly count: number;
  readonly seat: Seat;
}

/** Who is looking. A spectator holds no seat; two children on one screen hold two. */
export interface Viewer {
  readonly seats: readonly Seat[];
  /** True when every person at the table is behind this one screen. */
  readonly isOnlyScreen: boolean;
}

/** Each seat's place, from 1. Level seats share a place, and everyone placed first wins. */
export interface Outcome {
  readonly places: readonly number[];
}

/** The types that one game fills in. All of them are plain JSON. */
export interface GameTypes {
  /** What the creator of a table chooses. */
  options: unknown;
  /**
   * What is in the box: cards, prices, texts. It is resolved when the table is made and stored with it, so editing
   * a deck changes no game that exists. It is public, and reaches the browser once, with the page.
   */
  kit: unknown;
  state: unknown;
  move: unknown;
  /** What happened, hidden parts included. Only the server and the replay of a finished game see these. */
  event: unknown;
  /** An event as one viewer may see it. */
  seenEvent: unknown;
  view: { readonly turn: Turn };
  /** What one seat has seen so far and no longer has in view. */
  recall: unknown;
  /** The codes of the game's own refusals. */
  refusal: string;
}

export interface Refused<Code extends string> {
  readonly refusal: Code;
}

export interface Accepted<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly T['event'][];
}

export type Applied<T extends GameTypes> = Accepted<T> | Refused<T['refusal']>;

export function refuse<const Code extends string>(refusal: Code): Refused<Code> {
  return { refusal };
}

export interface Seating {
  readonly minSeats: number;
  readonly maxSeats: number;
  /** One person may hold several seats. */
  readonly sharesScreen: boolean;
  /**
   * A competitive game needs accounts, counts towards wins and games played, may be listed and timed, has a host
   * who starts it and a shuffle that can be verified. Any other game takes guests and starts once its seats are full.
   */
  readonly isCompetitive: boolean;
}

export interface Deal<T extends GameTypes> {
  readonly options: T['options'];
  readonly kit: T['kit'];
  readonly seatCount: number;
  /** How many games these players had before this one, by Restart, Play again or Rematch. */
  readonly round: number;
  /** The table's secret stream for one purpose. The same purpose always gives the same stream. */
  readonly random: (purpose: string) => Random;
}

/** A bot chooses one move at a time, from what its seat may know and nothing else. */
export interface Bot<T extends GameTypes> {
  choose(view: T['view'], recall: T['recall'], random: Random): T['move'];
}

/** A rule book. Every function is pure, and none changes its arguments. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Also the first part of the game's addresses. */
  readonly kind: string;
  /** Stored with each table, so that a later rule book can tell which tables predate it. */
  readonly rulesVersion: number;
  readonly seating: Seating;
  readonly optionsSchema: ZodType<T['options']>;
  readonly moveSchema: ZodType<T['move']>;
  readonly bots: Readonly<Record<BotLevel, Bot<T>>>;
  setup(deal: Deal<T>): T['state'];
  apply(state: T['state'], seat: Seat, move: T['move']): Applied<T>;
  /** A free move is taken from any seat at any time, like tidying one's own side of the board. */
  isFreeMove?(move: T['move']): boolean;
  view(state: T['state'], viewer: Viewer): T['view'];
  viewEvent(event: T['event'], viewer: Viewer): T['seenEvent'];
  recall(state: T['state'], seat: Seat): T['recall'];
  turn(state: T['state']): Turn;
  /** Null while the game goes on. */
  outcome(state: T['state']): Outcome | null;
  /** A move that is always legal for the seat on turn: played when a clock runs out or a bot fails. */
  defaultMove(view: T['view']): T['move'];
  /** Milliseconds that a bot waits before its next move at the normal pace, so that people can follow it. */
  botPause(state: T['state']): number;
}

/** The part of a rule book that runs in the browser. It imports neither zod nor randomness. */
export interface Predictor<T extends GameTypes> {
  /** Why the viewer may not make this move, or null if they may. `apply` shares it. */
  check(view: T['view'], move: T['move']): T['refusal'] | null;
  /** The view after a move that passed `check`, as far as it can be known without the server. */
  predict(view: T['view'], move: T['move']): T['view'];
}
