/** The ways in which tables are played, and what is measured meanwhile. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Contender } from './contender';
import { median, percentile } from './figures';
import { cpuMsOf } from './meter';
import { type Script, usualGames } from './script';
import { openTables, type Table } from './table';

const TABLES = 25;
/** The peer stores a move after showing it, so the meter waits for its last writes. */
const SETTLE_MS = 200;

export interface Figures {
  readonly cpuMsPerMove: number;
  readonly databaseCpuMsPerMove: number;
  readonly movesPerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
}

/** `play` gives the latency of each move that it made. */
export async function measure(
  contender: Contender,
  databasePids: readonly number[],
  play: () => Promise<number[]>,
): Promise<Figures> {
  await pause(SETTLE_MS);
  const before = { app: cpuMsOf(contender.pids), database: cpuMsOf(databasePids), time: performance.now() };
  const latencies = await play();
  const seconds = (performance.now() - before.time) / 1000;
  await pause(SETTLE_MS);
  const database = cpuMsOf(databasePids) - before.database;
  return {
    cpuMsPerMove: (cpuMsOf(contender.pids) - before.app + database) / latencies.length,
    databaseCpuMsPerMove: database / latencies.length,
    movesPerSecond: latencies.length / seconds,
    p50Ms: median(latencies),
    p99Ms: percentile(latencies, 0.99),
  };
}

interface Tempo {
  /** How many tables are in play at once. Each that ends makes way for the next. */
  readonly atOnce?: number;
  /** The number of moves after which a table stops. By default it plays to the end. */
  readonly until?: (table: Table) => number;
  readonly pauseMs?: number;
}

export async function playOut(tables: readonly Table[], tempo: Tempo = {}): Promise<number[]> {
  const { atOnce = TABLES, until = (table) => table.length, pauseMs } = tempo;
  const waiting = [...tables];
  const latencies: number[] = [];
  async function lane(): Promise<void> {
    for (let table = waiting.shift(); table; table = waiting.shift()) {
      while (table.played() < until(table)) {
        latencies.push(await table.step());
        if (pauseMs) await pause(pauseMs);
      }
    }
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  return latencies;
}

/** Each table moves once in every interval, at a moment of its own. A late move still counts from when it was due. */
export async function playPaced(tables: readonly Table[], intervalMs: number, moves: number): Promise<number[]> {
  const start = performance.now();
  const latencies: number[] = [];
  async function keepPace(table: Table, index: number): Promise<void> {
    for (let move = 0; move < Math.min(moves, table.length); move++) {
      const due = start + (move + index / tables.length) * intervalMs;
      await pause(Math.max(0, due - performance.now()));
      latencies.push(Math.max(0, performance.now() - due) + (await table.step()));
    }
  }
  await Promise.all(tables.map(keepPace));
  return latencies;
}

export async function withTables<Result>(
  contender: Contender,
  scripts: readonly Script[],
  work: (tables: readonly Table[]) => Promise<Result>,
): Promise<Result> {
  const tables = await openTables(contender, scripts);
  return work(tables).finally(() => tables.forEach((table) => table.close()));
}

/** Warms a fresh server with the same games as any other, uses it, and stops it. */
export async function warmed<Server extends Contender, Result>(
  starting: Promise<Server>,
  games: number,
  work: (contender: Server) => Promise<Result>,
): Promise<Result> {
  const contender = await starting;
  try {
    await withTables(contender, usualGames(games, 'warm-up'), playOut);
    return await work(contender);
  } finally {
    await contender.stop();
  }
}
