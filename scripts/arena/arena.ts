/** `npm run -s arena`: Rummy's bots against each other. docs/bots.md explains the figures. */
import { parseArgs } from 'node:util';
import { rummy } from '@/lib/games/rummy';
import { SPECIALS } from '@/lib/games/rummy/rules';
import { type Match, playMatch } from './match';
import { interval } from './statistics';

const USAGE = 'Usage: npm run -s arena -- [--games N] [--seed TEXT] [--json]';

function readArguments(): { games: number; seed: string; json: boolean } {
  try {
    const { values } = parseArgs({
      options: {
        games: { type: 'string', default: '1000' },
        seed: { type: 'string', default: 'arena' },
        json: { type: 'boolean', default: false },
      },
    });
    if (!/^[1-9]\d{0,5}$/.test(values.games)) throw new Error('--games takes a whole number from 1 to 999999');
    return { ...values, games: Number(values.games) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { games, seed, json } = readArguments();
const { easy, normal, hard } = rummy.bots;
const matches = {
  hardVsNormal: playMatch(hard, normal, games, seed),
  normalVsEasy: playMatch(normal, easy, games, seed),
  easyVsNormal: playMatch(easy, normal, games, seed),
  fourNormal: playMatch(normal, normal, games, seed),
};
const shares = {
  hardVsNormal: matches.hardVsNormal.wins,
  normalVsEasy: matches.normalVsEasy.wins,
  easyVsNormal: matches.easyVsNormal.wins,
  blocked: matches.fourNormal.blocked,
  firstPlayerWins: matches.fourNormal.firstPlayerWins,
};

function printRow(title: string, cell: (match: Match, name: string) => string): void {
  const cells = Object.entries(matches).map(([name, match]) => cell(match, name).padStart(21));
  console.log(title.padEnd(26) + cells.join(''));
}

function withInterval(share: number): string {
  const [value, low, high] = [share, ...interval(share, games)].map((part) => (100 * part).toFixed(1));
  return `${value}% (${low}-${high})`;
}

if (json) {
  const intervals = Object.entries(shares).map(([name, share]) => [name, interval(share, games)]);
  const report = {
    games,
    seed,
    ...shares,
    medianTurns: matches.fourNormal.medianTurns,
    hardP99Ms: matches.hardVsNormal.p99ThinkMs,
    intervals: Object.fromEntries(intervals),
    matches,
  };
  console.log(JSON.stringify(report, null, 2));
} else {
  console.log(`${games} games a column: one bot against three, seats rotated, with 95% confidence intervals.\n`);
  printRow('', (_, name) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  printRow('The one bot wins', (match) => withInterval(match.wins));
  printRow('The first player wins', (match) => withInterval(match.firstPlayerWins));
  printRow('Blocked games', (match) => withInterval(match.blocked));
  printRow('Turns, median / p95', (match) => `${match.medianTurns} / ${match.p95Turns}`);
  for (const special of SPECIALS) printRow(`Bought a game: ${special}`, (match) => match.purchases[special].toFixed(2));
  printRow('Its CPU ms a turn, p99', (match) => match.p99ThinkMs.toFixed(1));
}
