/** Looking at tables: a visit, a replay and the lobby. Being there and saying a phrase raise no version. */
import { orWhenDiskFull } from '@/db/disk-full';
import { type Claim, userOf } from '@/lib/accounts/caller';
import { refuse, type Seat } from '@/lib/games/game';
import type { Answer, Lobby, Replay, StepView, TableView } from '@/lib/games/table';
import { findEntry } from '@/lib/registry';
import { loadHistory, loadKit, loadSteps } from '@/lib/store/load-table';
import { markPresent, storePhrase } from '@/lib/store/presence';
import type { Table } from '@/lib/store/table';
import { findLastSuccessor, listLobby } from '@/lib/store/table-lists';
import { upgrade } from './advance';
import { announce, knownTables, loadFresh } from './commit';
import { readSettled } from './play';
import { sayRequest, tableId } from './requests';
import { type Caller, callerOf, type NoAccess, presenceAt, seatsOf, whyNotWatch, viewerOf } from './seats';
import { answerFor, isRevealed, refusedOutright, stepViewOf, viewOf } from './view';

/** How long one sign of life counts for. If a process dies, its players show as absent after this. */
export const PRESENCE_MS = 45_000;
/** A presence with less than this left is renewed. */
const RENEWAL_MS = 20_000;
const PHRASE_INTERVAL_MS = 1000;
const TOLD_STEPS = 500;
/** Fills a grid of two columns or of three. */
const LOBBY_PAGE_SIZE = 12;
const LAST_LOBBY_PAGE = 100;

export function lapsingSeats(table: Table, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => (presenceAt(table, seat)?.until ?? 0) < Date.now() + RENEWAL_MS);
}

const readAsStored = async (id: string): Promise<Table | null> => (await loadFresh(id))?.table ?? null;

async function sharePresence(table: Table): Promise<Table> {
  announce(table);
  return (await readAsStored(table.id)) ?? table;
}

interface Visit {
  readonly table: Table;
  readonly caller: Caller;
}

async function admit(claim: Claim, id: string, load: (id: string) => Promise<Table | null>): Promise<Visit | NoAccess> {
  if (!tableId.safeParse(id).success) return refuse('unknown-table');
  const [caller, table] = await Promise.all([callerOf(claim), load(id)]);
  return table ? (whyNotWatch(table, caller) ?? { table, caller }) : refuse('unknown-table');
}

/** Reads a table for someone who may watch it, and changes nothing. */
export const lookAt = (claim: Claim, id: string): Promise<Visit | NoAccess> => admit(claim, id, readAsStored);

/** Reads a table for someone who has come to look at it: settles what is due, and marks their seat as connected. */
export async function visit(claim: Claim, id: string): Promise<Visit | NoAccess> {
  const admitted = await admit(claim, id, readSettled);
  if ('refusal' in admitted) return admitted;
  const { table, caller } = admitted;
  const lapsing = lapsingSeats(table, seatsOf(table, caller)).map((seat) => ({ id, seat }));
  if (lapsing.length === 0) return admitted;
  await markPresent(lapsing, Date.now() + PRESENCE_MS);
  return { caller, table: await sharePresence(table) };
}

export async function read(claim: Claim, id: string): Promise<TableView | NoAccess> {
  const visited = await visit(claim, id);
  return 'refusal' in visited ? visited : viewOf(visited.table, visited.caller);
}

/** A page shows its table even while the disk is full, and a visit can't be written. */
async function visitEvenIfFull(claim: Claim, id: string): Promise<Visit | NoAccess> {
  return (await orWhenDiskFull(visit(claim, id), null)) ?? lookAt(claim, id);
}

interface TablePage {
  readonly table: TableView;
  readonly kit: unknown;
  /** Where everyone goes on to the next game together, the latest of those, to which an invitation should lead. */
  readonly currentId: string;
}

export async function readWithKit(claim: Claim, id: string): Promise<TablePage | NoAccess> {
  const visited = await visitEvenIfFull(claim, id);
  if ('refusal' in visited) return visited;
  const { table, caller } = visited;
  const { kit } = upgrade(table, await loadKit(id), null);
  if (kit === null) return refuse('unknown-table');
  const currentId = table.successor && table.terms.playAgain === 'together' ? await findLastSuccessor(id) : id;
  return { table: viewOf(table, caller), kit, currentId };
}

/** Whether a guest may take a seat at this table. */
export async function isOpenToGuests(id: string): Promise<boolean> {
  const table = tableId.safeParse(id).success ? (knownTables.peek(id) ?? (await readAsStored(id))) : null;
  return table?.terms.whoMaySit === 'anyone';
}

/** A page of a table's story, as the caller may see it. It ends before the version asked for, if that makes sense. */
export async function readSteps(
  claim: Claim,
  id: string,
  before: string | null = null,
): Promise<{ steps: StepView<unknown>[] } | NoAccess> {
  const admitted = await lookAt(claim, id);
  if ('refusal' in admitted) return admitted;
  const { table, caller } = admitted;
  const viewer = viewerOf(table, caller);
  const steps = await loadSteps(id, TOLD_STEPS, before && /^\d{1,9}$/.test(before) ? Number(before) : undefined);
  return { steps: steps.map((step) => stepViewOf(table, step, viewer)) };
}

/** Null until the game has revealed its seed. */
export async function replayOf(claim: Claim, id: string): Promise<Replay | null> {
  const visited = await visitEvenIfFull(claim, id);
  if ('refusal' in visited || !isRevealed(visited.table)) return null;
  const { table, caller } = visited;
  const [storedKit, { start, moves }] = await Promise.all([loadKit(id), loadHistory(id)]);
  const { kit, state } = upgrade(table, storedKit, start);
  return { table: viewOf(table, caller), kit, start: state, moves };
}

/** A page of a game's lobby. It is empty for a visitor who is not signed in; a page that makes no sense is the first. */
export async function lobbyFor(claim: Claim, kind: string, asked: number): Promise<Lobby> {
  const page = Number.isInteger(asked) ? Math.min(Math.max(asked, 1), LAST_LOBBY_PAGE) : 1;
  const user = findEntry(kind) && (await userOf(claim));
  const tables = user ? await listLobby(kind, user.id, LOBBY_PAGE_SIZE + 1, (page - 1) * LOBBY_PAGE_SIZE) : [];
  const hasMore = tables.length > LOBBY_PAGE_SIZE && page < LAST_LOBBY_PAGE;
  return { tables: tables.slice(0, LOBBY_PAGE_SIZE), page, hasMore };
}

export async function say(claim: Claim, input: unknown): Promise<Answer> {
  const { data: request, success } = sayRequest.safeParse(input);
  if (!success) return refusedOutright('bad-request');
  const admitted = await lookAt(claim, request.tableId);
  if ('refusal' in admitted) return refusedOutright(admitted.refusal);
  const { table, caller } = admitted;
  const seat = seatsOf(table, caller).at(0);
  if (seat === undefined) return answerFor(caller, { table, refusal: 'not-seated' });

  const now = Date.now();
  const isTooSoon = now - (presenceAt(table, seat)?.phraseAt ?? 0) < PHRASE_INTERVAL_MS;
  if (isTooSoon) return answerFor(caller, { table, refusal: null });
  await storePhrase({ id: table.id, seat }, request.phrase, now);
  return answerFor(caller, { table: await sharePresence(table), refusal: null });
}
