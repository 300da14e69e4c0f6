/** Who is connected, and what they last said. Neither raises a table's version. */
import type { Claim } from '@/lib/accounts/caller';
import type { Seat } from '@/lib/games/game';
import type { Answer } from '@/lib/games/table';
import { sendNotice } from '@/lib/live/notices';
import { markPresent, storePhrase } from '@/lib/store/presence';
import type { Table } from '@/lib/store/table';
import { answerFor, refusedOutright } from './answer';
import { loadFresh } from './known-tables';
import { sayRequest } from './requests';
import { callerOf, seatsOf } from './seats';
import { presenceAt } from './view';

/** How long one sign of life counts for. If a process dies, its players show as absent after this. */
export const PRESENCE_MS = 45_000;
/** A presence with less than this left is renewed. */
const RENEWAL_MS = 20_000;
const PHRASE_INTERVAL_MS = 1000;

export function lapsingSeats(table: Table, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => (presenceAt(table, seat)?.until ?? 0) < Date.now() + RENEWAL_MS);
}

async function shareNews(table: Table): Promise<Table> {
  sendNotice(table.id, table.version);
  return (await loadFresh(table.id))?.table ?? table;
}

/** Marks these seats as connected, and gives the table as it then is. */
export async function arrive(table: Table, seats: readonly Seat[]): Promise<Table> {
  const lapsing = lapsingSeats(table, seats).map((seat) => ({ id: table.id, seat }));
  if (lapsing.length === 0) return table;
  await markPresent(lapsing, Date.now() + PRESENCE_MS);
  return shareNews(table);
}

export async function say(claim: Claim, input: unknown): Promise<Answer> {
  const { data: request, success } = sayRequest.safeParse(input);
  if (!success) return refusedOutright('bad-request');
  const [caller, loaded] = await Promise.all([callerOf(claim), loadFresh(request.tableId)]);
  if (!loaded) return refusedOutright('unknown-table');
  const { table } = loaded;
  const seat = seatsOf(table, caller).at(0);
  if (seat === undefined) return answerFor(caller, { table, refusal: 'not-seated' });

  const now = Date.now();
  const isTooSoon = now - (presenceAt(table, seat)?.phraseAt ?? 0) < PHRASE_INTERVAL_MS;
  if (isTooSoon) return answerFor(caller, { table, refusal: null });
  await storePhrase({ id: table.id, seat }, request.phrase, now);
  return answerFor(caller, { table: await shareNews(table), refusal: null });
}
