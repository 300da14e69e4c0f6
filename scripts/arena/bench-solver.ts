/** `npm run -s bench:solver`: the CPU time of `bestPlay`. docs/bots.md explains the figures. */
import { bestPlay } from '@/lib/games/rummy';
import type { Position } from '@/lib/games/rummy/best-play';
import { makeCards } from '@/lib/games/rummy/notation';
import { LARGE_HAND, largePosition, realPositions } from './solver-positions';
import { cpuMs, quantile } from './statistics';

const GAMES = 100;
const POSITIONS_PER_JOKER_COUNT = 400;
const REAL_P99_LIMIT_MS = 10;
const WORST_LIMIT_MS = 200;

function timeOf(position: Position): number {
  const began = cpuMs();
  bestPlay(position);
  return cpuMs() - began;
}

function report(title: string, positions: readonly Position[]): number[] {
  const times = positions.map(timeOf);
  const [p50, p99, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(2));
  const { hand, melds } = positions[times.indexOf(quantile(times, 1))];
  console.log(`${title}, ${positions.length} positions: p50 ${p50} ms, p99 ${p99} ms, worst ${worst} ms`);
  console.log(`  The worst had ${melds.length} melds and the hand ${makeCards(hand)}`);
  return times;
}

const seeds = (count: number): string[] => Array.from({ length: count }, (_, index) => `solver:${index}`);
const jokerCounts = Array.from({ length: LARGE_HAND + 1 }, (_, jokers) => jokers);

const real = report('Real games', seeds(GAMES).flatMap(realPositions));
const large = report(
  `${LARGE_HAND} cards with 0 to ${LARGE_HAND} jokers`,
  seeds(POSITIONS_PER_JOKER_COUNT).flatMap((seed) => jokerCounts.map((jokers) => largePosition(seed, jokers))),
);

if (quantile(real, 0.99) >= REAL_P99_LIMIT_MS || quantile(large, 1) >= WORST_LIMIT_MS) {
  console.error(
    `Too slow: the limits are ${REAL_P99_LIMIT_MS} ms at p99 in real games and ${WORST_LIMIT_MS} ms at worst.`,
  );
  process.exitCode = 1;
}
