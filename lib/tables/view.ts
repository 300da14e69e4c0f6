/** The one way out for a table: pages, answers and streams all carry a view, which is built field by field. */
import { hash } from 'node:crypto';
import { shared } from '@/db/shared';
import type { Viewer } from '@/lib/games/game';
import type { Answer, SeatView, StepView, TableRefusal, TableView } from '@/lib/games/table';
import type { Player, Presence, RecentStep, Table } from '@/lib/store/table';
import { gameOf, isAutomatic } from './advance';
import type { Changed } from './commit';
import { absentSince, type Caller, isPrearranged, presenceAt, whyNotWatch, viewerOf } from './seats';

function seatViewOf(player: Player, presence: Presence | undefined, now: number): SeatView {
  return {
    name: player.name,
    bot: player.bot,
    isHeld: player.isHeld,
    absentSince: player.bot ? null : absentSince(presence, now),
    wantsAgain: player.wantsAgain,
    salt: player.salt,
    place: player.place,
    said: presence?.phrase && presence.phraseAt ? { phrase: presence.phrase, at: presence.phraseAt } : null,
  };
}

/** What the views of one state of a table share. The mover, for one, gets it in both a stream and an answer. */
interface ViewCache {
  readonly commitment: string;
  readonly gameBySeats: Map<string, TableView['game']>;
}

const viewCaches = shared('views', () => new WeakMap<Table, ViewCache>());

function cacheOf(table: Table): ViewCache {
  const known = viewCaches.get(table) ?? { commitment: hash('sha256', table.seed), gameBySeats: new Map() };
  viewCaches.set(table, known);
  return known;
}

function gameViewOf(table: Table, viewer: Viewer, { gameBySeats }: ViewCache): TableView['game'] {
  if (table.state === null) return null;
  const key = viewer.seats.join();
  const view = gameBySeats.get(key) ?? gameOf(table).view(table.state, viewer);
  gameBySeats.set(key, view);
  return view;
}

export function stepViewOf(table: Table, { version, events, notes }: RecentStep, viewer: Viewer): StepView<unknown> {
  const game = gameOf(table);
  return { version, events: events.map((event) => game.viewEvent(event, viewer)), notes };
}

export const isRevealed = ({ status, terms }: Table): boolean => status === 'finished' && terms.isProvable;

/** A stream leaves out the steps that it has sent before: those up to the version `since`. */
export function viewOf(table: Table, caller: Caller, since = 0): TableView {
  const now = Date.now();
  const known = cacheOf(table);
  const viewer = viewerOf(table, caller);
  const { isListed, clock, pace, startsItself, isRated } = table.terms;
  const isOwn = ({ seat, moveId }: RecentStep): boolean =>
    seat !== null && viewer.seats.includes(seat) && !moveId.includes(':');
  return {
    id: table.id,
    kind: table.kind,
    version: table.version,
    status: table.status,
    options: table.options,
    settings: { isListed, clock, pace, startsItself, isRated },
    seats: table.players.map((player, seat) => player && seatViewOf(player, presenceAt(table, seat), now)),
    host: table.host,
    isPrearranged: isPrearranged(table),
    deadline: table.deadline === null || isAutomatic(table) ? null : table.deadline,
    now,
    commitment: known.commitment,
    seed: isRevealed(table) ? table.seed : null,
    mine: viewer.seats,
    game: gameViewOf(table, viewer, known),
    recent: table.recent.filter(({ version }) => version > since).map((step) => stepViewOf(table, step, viewer)),
    successor: viewer.seats.length > 0 ? table.successor : null,
    lastMoveId: table.recent.findLast(isOwn)?.moveId ?? null,
  };
}

export function refusedOutright(refusal: TableRefusal): Answer {
  return { table: null, refusal };
}

export function answerFor(caller: Caller, { table, refusal }: Changed): Answer {
  const outsider = table && whyNotWatch(table, caller);
  return outsider ? refusedOutright(outsider.refusal) : { table: table && viewOf(table, caller), refusal };
}
