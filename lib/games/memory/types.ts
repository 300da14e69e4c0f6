import type { GameTypes, Seat, Turn } from '../game';
import type { Card } from './cards';

/** Where a card lies on the board, counted from 0 in reading order. */
export type Position = number;

export interface Options {
  readonly pairs: number;
  /** A pair is a picture and a clue, instead of two pictures. */
  readonly withClues: boolean;
}

/** The cards that this board draws from, in their order from the Sun. */
export interface Kit {
  readonly cards: readonly Card[];
}

export interface Face {
  /** Index in the kit. Two faces are a pair when they share it. */
  readonly card: number;
  /** Which of the card's clues is printed here; null for its picture. */
  readonly clue: number | null;
}

export interface Sighting {
  readonly position: Position;
  readonly face: Face;
}

/** The two cards of one turn. */
export interface Attempt {
  readonly seat: Seat;
  readonly first: Sighting;
  readonly second: Sighting;
}

/** What everyone at the table can see. A turn is one attempt, so `turn.count` is also the attempts made. */
export interface Board {
  readonly turn: Turn;
  readonly seatCount: number;
  readonly size: number;
  readonly withClues: boolean;
  /** Picks the fact that is told with each pair, so that the next game tells others. */
  readonly factNumber: number;
  /** The first card of the turn, while it waits for the second. */
  readonly open: Sighting | null;
  /** The attempts that found a pair, oldest first. */
  readonly pairs: readonly Attempt[];
  /** The latest attempt, if it missed. Its cards are face down again: showing them is the browser's animation. */
  readonly miss: Attempt | null;
}

export interface State {
  readonly board: Board;
  readonly layout: readonly Face[];
  /** Every position that has been shown, the latest first. */
  readonly shown: readonly Position[];
}

export interface View extends Board {
  readonly mine: readonly Seat[];
  /** Every face, only when all the people at the table share this screen. */
  readonly layout: readonly Face[] | null;
  /** Cards that the viewer has flipped and whose faces have yet to come from the server. */
  readonly awaited: readonly Position[];
}

export interface Move {
  readonly type: 'flip';
  readonly position: Position;
}

export type Event =
  ({ readonly type: 'flipped'; readonly seat: Seat } & Sighting) | ({ readonly type: 'paired' | 'missed' } & Attempt);

export type Refusal = 'not-your-turn' | 'no-such-card' | 'already-face-up' | 'two-cards-up';

export interface Memory extends GameTypes {
  options: Options;
  kit: Kit;
  state: State;
  move: Move;
  event: Event;
  seenEvent: Event;
  view: View;
  /** The face-down cards that have been shown, the latest first. */
  recall: readonly Sighting[];
  refusal: Refusal;
}
