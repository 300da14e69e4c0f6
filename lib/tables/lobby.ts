import { type Claim, userOf } from '@/lib/accounts/caller';
import type { Lobby } from '@/lib/games/table';
import { listLobby } from '@/lib/store/table-lists';
import { entryFor } from './shelf';

/** Fills a grid of two columns or of three. */
const PAGE_SIZE = 12;
const LAST_PAGE = 100;

/** A page of a game's lobby. It is empty for a visitor who is not signed in; a page that makes no sense is the first. */
export async function lobbyFor(claim: Claim, kind: string, asked: number): Promise<Lobby> {
  const page = Number.isInteger(asked) ? Math.min(Math.max(asked, 1), LAST_PAGE) : 1;
  const user = entryFor(kind) && (await userOf(claim));
  const tables = user ? await listLobby(kind, user.id, PAGE_SIZE + 1, (page - 1) * PAGE_SIZE) : [];
  return { tables: tables.slice(0, PAGE_SIZE), page, hasMore: tables.length > PAGE_SIZE && page < LAST_PAGE };
}
