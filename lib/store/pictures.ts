import { and, eq, inArray, lt, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { withDb } from '@/db';
import type { Database } from '@/db/connection';
import { decks, games, pictures } from '@/db/schema';
import type { OwnDeck } from '@/lib/decks/own/draft';

export async function pictureBytes(id: string): Promise<Uint8Array | null> {
  const [row] = await withDb((db) => db.select({ bytes: pictures.bytes }).from(pictures).where(eq(pictures.id, id)));
  return row?.bytes ?? null;
}

export async function picturesOf({ draft }: OwnDeck): Promise<Map<string, Uint8Array>> {
  const ids = draft.cards.map(({ picture }) => picture);
  const rows = await withDb((db) => db.select().from(pictures).where(inArray(pictures.id, ids)));
  return new Map(rows.map(({ id, bytes }) => [id, bytes]));
}

export async function pictureIdsOf(tx: Database, deckId: string): Promise<string[]> {
  const rows = await tx.select({ id: pictures.id }).from(pictures).where(eq(pictures.deckId, deckId));
  return rows.map(({ id }) => id);
}

export async function insertPicture(tx: Database, picture: typeof pictures.$inferInsert): Promise<void> {
  await tx.insert(pictures).values(picture);
}

/** An id is 128 random bits, so finding it in the text of a draft or a kit can only mean that it is used there. */
function mentions(json: AnyPgColumn | string): SQL {
  return sql`strpos(${json}::text, ${pictures.id}) > 0`;
}

/**
 * After a change to the deck that was `before`, deletes the pictures that its draft, its published cards and its
 * tables no longer show. A new upload gets an hour to appear in a draft.
 */
export async function prunePictures(tx: Database, before: OwnDeck): Promise<void> {
  const inDeck = tx
    .select({ id: decks.id })
    .from(decks)
    .where(and(eq(decks.id, before.id), or(mentions(decks.draft), mentions(decks.published))));
  const atTable = tx
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.ownDeckId, before.id), mentions(games.kit)));
  const isNotNew = or(mentions(JSON.stringify(before)), lt(pictures.createdAt, sql`now() - interval '1 hour'`));
  await tx.delete(pictures).where(and(eq(pictures.deckId, before.id), isNotNew, notExists(inDeck), notExists(atTable)));
}
