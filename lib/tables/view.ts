import { hash } from 'node:crypto';
import type { SeatView, TableView } from '@/lib/games/table';
import type { Player, Presence, Table } from '@/lib/store/table';
import { isAutomatic } from './deadline';
import { type Caller, viewerOf } from './seats';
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

/** The one way out for a table: pages, action results and streams all carry this and nothing else. */
export function viewOf(table: Table, caller: Caller): TableView {
  const { game } = entryOf(table.kind);
  const viewer = viewerOf(table, caller);
  const now = Date.now();
  return {
    id: table.id,
    kind: table.kind,
    version: table.version,
    status: table.status,
    options: table.options,
    settings: table.settings,
    seats: table.players.map((player, seat) => player && seatView(player, presenceAt(table, seat), now)),
    mine: viewer.seats,
    host: table.host,
    game: table.state === null ? null : game.view(table.state, viewer),
    recent: table.recent.map(({ version, events, notes }) => ({
      version,
      events: events.map((event) => game.viewEvent(event, viewer)),
      notes,
    })),
    deadline: table.deadline === null || isAutomatic(table) ? null : table.deadline,
    now,
    successor: viewer.seats.length > 0 ? table.successor : null,
    commitment: hash('sha256', table.seed),
    seed: table.status === 'finished' && game.seating.isCompetitive ? table.seed : null,
    lastMoveId:
      table.recent.findLast(({ seat, moveId }) => seat !== null && viewer.seats.includes(seat) && !moveId.includes(':'))
        ?.moveId ?? null,
  };
}
