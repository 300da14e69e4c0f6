import { hash } from 'node:crypto';
import type { SeatView, TableView } from '@/lib/games/table';
import type { Player, Presence, RecentStep, Table } from '@/lib/store/table';
import { isAutomatic } from './deadline';
import { type Caller, isCompetitive, viewerOf } from './seats';
import { entryOf } from './shelf';

/** How long a seat still counts as connected after it was taken or its stream closed: a reload is no absence. */
const PRESENCE_GRACE_MS = 4000;

export function absentSince(presence: Presence | undefined, now: number): number | null {
  return presence && presence.until + PRESENCE_GRACE_MS < now ? presence.until : null;
}

function seatView(player: Player, presence: Presence | undefined, now: number): SeatView {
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

export function presenceAt({ presence }: Table, seat: number): Presence | undefined {
  return presence.find((entry) => entry.seat === seat);
}

type Personal = Pick<TableView, 'mine' | 'game' | 'recent' | 'successor' | 'lastMoveId'>;

/** What everyone who may see the table is told. */
function commonPart(table: Table): Omit<TableView, keyof Personal> {
  const now = Date.now();
  return {
    id: table.id,
    kind: table.kind,
    version: table.version,
    status: table.status,
    options: table.options,
    settings: table.settings,
    seats: table.players.map((player, seat) => player && seatView(player, presenceAt(table, seat), now)),
    host: table.host,
    deadline: table.deadline === null || isAutomatic(table) ? null : table.deadline,
    now,
    commitment: hash('sha256', table.seed),
    seed: table.status === 'finished' && isCompetitive(table) ? table.seed : null,
  };
}

function personalPart(table: Table, caller: Caller, steps: readonly RecentStep[]): Personal {
  const { game } = entryOf(table.kind);
  const viewer = viewerOf(table, caller);
  const isOwn = ({ seat, moveId }: RecentStep): boolean =>
    seat !== null && viewer.seats.includes(seat) && !moveId.includes(':');
  return {
    mine: viewer.seats,
    game: table.state === null ? null : game.view(table.state, viewer),
    recent: steps.map(({ version, events, notes }) => ({
      version,
      events: events.map((event) => game.viewEvent(event, viewer)),
      notes,
    })),
    successor: viewer.seats.length > 0 ? table.successor : null,
    lastMoveId: table.recent.findLast(isOwn)?.moveId ?? null,
  };
}

/** The one way out for a table: pages, action results and streams all carry this and nothing else. */
export function viewOf(table: Table, caller: Caller): TableView {
  return Object.assign(commonPart(table), personalPart(table, caller, table.recent));
}

/**
 * Gives `viewOf` as JSON for any number of callers, writing what they have in common only once. A stream leaves out
 * the steps that it has sent before: those up to the version `since`.
 */
export function viewWriter(table: Table, since = 0): (caller: Caller) => string {
  const common = JSON.stringify(commonPart(table)).slice(0, -1);
  const steps = table.recent.filter(({ version }) => version > since);
  return (caller) => `${common},${JSON.stringify(personalPart(table, caller, steps)).slice(1)}`;
}
