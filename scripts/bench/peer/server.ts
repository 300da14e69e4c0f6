/** Our Rummy behind boardgame.io's moves, set up as cheaply as it allows: no undo, and no move run in the browser. */
import { rummy } from '@/lib/games/rummy';
import type { State } from '@/lib/games/rummy/types';
import { viewFor } from '@/lib/games/rummy/view';
import { dealOf } from '../script';
import { load } from './packages';

const { Server } = load('boardgame.io/server');
const { INVALID_MOVE } = load('boardgame.io/core');
const { original } = load('immer');
const { PostgresStore } = load('bgio-postgres');

interface Context {
  readonly G: State;
  readonly playerID: string;
  readonly events: { endTurn(): void };
}

function play({ G, playerID, events }: Context, sent: unknown): State | string {
  // The framework passes a draft that tracks every read. The rules change nothing, so they get the plain state.
  const state = original(G);
  const { data: move } = rummy.moveSchema.safeParse(sent);
  const applied = move && rummy.apply(state, Number(playerID), move);
  if (!applied || 'refusal' in applied) return INVALID_MOVE;
  if (applied.state.turn !== state.turn) events.endTurn();
  return applied.state;
}

const seatOnTurn = ({ G }: Context): number => rummy.turn(G).seat;

const game = {
  name: 'rummy',
  disableUndo: true,
  setup: (_context: unknown, seed: string) => dealOf(seed),
  moves: { play: { move: play, client: false, redact: true } },
  turn: { order: { first: seatOnTurn, next: seatOnTurn } },
  endIf: ({ G }: Context) => rummy.outcome(G) ?? undefined,
  playerView: ({ G, playerID }: Context) => viewFor(G, playerID ? Number(playerID) : null),
};

const db = new PostgresStore(process.env.DATABASE_URL ?? '', { logging: false });
void Server({ games: [game], db, origins: [] })
  .run({ port: { port: Number(process.env.PORT), host: '127.0.0.1' } })
  .then(() => console.log('The peer is ready'));
