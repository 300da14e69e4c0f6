import { hash } from 'node:crypto';
import type { Viewer } from '@/lib/games/game';
import type { Happening, SeatView, TableView } from '@/lib/games/table';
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

type Personal = Pick<TableView, 'mine' | 'game' | 'successor' | 'lastMoveId'>;

/** What everyone who may see the table is told. */
function commonPart(table: Table): Omit<TableView, keyof Personal | 'recent'> {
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

function personalPart(table: Table, viewer: Viewer): Personal {
  const isOwn = ({ seat, moveId }: RecentStep): boolean =>
    seat !== null && viewer.seats.includes(seat) && !moveId.includes(':');
  return {
    mine: viewer.seats,
    game: table.state === null ? null : entryOf(table.kind).game.view(table.state, viewer),
    successor: viewer.seats.length > 0 ? table.successor : null,
    lastMoveId: table.recent.findLast(isOwn)?.moveId ?? null,
  };
}

function happening({ kind }: Table, { version, events, notes }: RecentStep, viewer: Viewer): Happening<unknown> {
  return { version, events: events.map((event) => entryOf(kind).game.viewEvent(event, viewer)), notes };
}

/** The one way out for a table: pages, action results and streams all carry this and nothing else. */
export function viewOf(table: Table, caller: Caller): TableView {
  const viewer = viewerOf(table, caller);
  const recent = table.recent.map((step) => happening(table, step, viewer));
  return { ...commonPart(table), ...personalPart(table, viewer), recent };
}

/** A step is in a dozen views in a row, so its JSON is kept for each viewer. */
const stepTexts = new WeakMap<RecentStep, Record<string, string>>();

/** Gives `viewOf` as JSON for any number of callers at this moment, writing what they have in common only once. */
export function viewWriter(table: Table): (caller: Caller) => string {
  const common = JSON.stringify(commonPart(table)).slice(1, -1);
  return (caller) => {
    const viewer = viewerOf(table, caller);
    const key = `${viewer.seats.join()} ${viewer.isOnlyScreen}`;
    const recent = table.recent.map((step) => {
      const texts = stepTexts.get(step) ?? {};
      if (!(key in texts)) stepTexts.set(step, texts);
      return (texts[key] ??= JSON.stringify(happening(table, step, viewer)));
    });
    return `{${common},"recent":[${recent.join()}],${JSON.stringify(personalPart(table, viewer)).slice(1)}`;
  };
}
