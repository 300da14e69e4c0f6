import { EventEmitter, once } from 'node:events';
import type { Seat } from '@/lib/games/game';
import { MAX_SEATS } from '@/lib/games/rummy/rules';
import type { Contender } from './contender';
import type { Script } from './script';

const PATIENCE_MS = 60_000;

/** A script being played on a contender, a move at a time. */
export interface Table {
  readonly length: number;
  played(): number;
  /** Plays the next move until every seat has it. Gives the milliseconds until the next seat had it. */
  step(): Promise<number>;
  close(): void;
}

async function openTable(contender: Contender, script: Script): Promise<Table> {
  const seats = Array.from({ length: MAX_SEATS }, (_, seat) => seat);
  const seen = seats.map(() => -1);
  const arrivals = new EventEmitter();
  const match = await contender.open(script, (seat, moveCount) => {
    seen[seat] = moveCount;
    arrivals.emit(String(seat));
  });
  const watchdog = setTimeout(() => arrivals.emit('error', new Error('A seat never got its view')), PATIENCE_MS);
  let played = 0;

  async function arrivalAt(seat: Seat): Promise<number> {
    while (seen[seat] < played) await once(arrivals, String(seat));
    return performance.now();
  }

  await Promise.all(seats.map(arrivalAt));
  // Nobody is waiting between moves, and a timeout then is no fault.
  arrivals.on('error', () => {});
  return {
    length: script.lines.length,
    played: () => played,
    async step() {
      const index = played++;
      const line = script.lines[index];
      watchdog.refresh();
      const sentAt = performance.now();
      const [times] = await Promise.all([Promise.all(seats.map(arrivalAt)), match.send(line, index)]);
      return times[(line.seat + 1) % MAX_SEATS] - sentAt;
    },
    close() {
      clearTimeout(watchdog);
      match.close();
    },
  };
}

/** Opens tables a few at a time, as people arrive. */
export async function openTables(contender: Contender, scripts: readonly Script[]): Promise<Table[]> {
  const tables: Table[] = [];
  for (let first = 0; first < scripts.length; first += 10) {
    tables.push(...(await Promise.all(scripts.slice(first, first + 10).map((script) => openTable(contender, script)))));
  }
  return tables;
}
