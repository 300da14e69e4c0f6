import type { Seat } from '@/lib/games/game';
import type { Line, Script } from './script';

/** One game on a server, dealt, with its four seats connected. */
export interface Match {
  /** Sends the script's nth move. Resolves when the sender may send another. */
  send(line: Line, index: number): Promise<void>;
  close(): void;
}

/** Told, each time a seat receives a view, how many moves that view has in it. */
export type OnView = (seat: Seat, moveCount: number) => void;

/** A server under test, freshly started on a database of its own. */
export interface Contender {
  readonly pids: readonly number[];
  open(script: Script, onView: OnView): Promise<Match>;
  stop(): Promise<void>;
}
