import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import type { Database } from '@/db/connection';
import { decks, users } from '@/db/schema';
import { type Answer, type Draft, EMPTY_DRAFT, OWN_LIMITS, type OwnDeck } from '@/lib/decks/own/draft';
import type { Deck } from '@/lib/games/who-is-who/deck';

/** A deck is only ever reached together with its owner. */
export interface DeckKey {
  readonly userId: string;
  readonly deckId: string;
}

interface HeldDeck {
  readonly deck: OwnDeck;
  readonly update: (changes: Partial<typeof decks.$inferInsert>) => Promise<unknown>;
  readonly tx: Database;
}

function isDeck({ userId, deckId }: DeckKey): SQL | undefined {
  return and(eq(decks.id, deckId), eq(decks.userId, userId));
}

function fromRow({ id, draft, version, published, link }: typeof decks.$inferSelect): OwnDeck {
  return { id, draft: draft as Draft, version, published: published as Deck | null, link };
}

export async function publishedDeck(link: string): Promise<{ deck: Deck; title: string; ownDeckId: string } | null> {
  if (!/^[\w-]{22}$/.test(link)) return null;
  const [row] = await withDb((db) => db.select().from(decks).where(eq(decks.link, link)));
  return row?.published ? { deck: row.published as Deck, title: row.title, ownDeckId: row.id } : null;
}

/** The last one worked on comes first. */
export async function decksOf(userId: string): Promise<OwnDeck[]> {
  const isOwn = eq(decks.userId, userId);
  const rows = await withDb((db) => db.select().from(decks).where(isOwn).orderBy(desc(decks.updatedAt)));
  return rows.map(fromRow);
}

export async function ownDeck(key: DeckKey): Promise<OwnDeck | null> {
  const [row] = await withDb((db) => db.select().from(decks).where(isDeck(key)));
  return row ? fromRow(row) : null;
}

export async function createDeck(userId: string): Promise<Answer<{ deckId: string }>> {
  return withDb((db) =>
    db.transaction(async (tx) => {
      // The user's row is the lock under which their decks are counted.
      await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
      if ((await tx.$count(decks, eq(decks.userId, userId))) >= OWN_LIMITS.decks) return { refusal: 'too-many-decks' };
      const [{ deckId }] = await tx
        .insert(decks)
        .values({ userId, title: '', draft: EMPTY_DRAFT })
        .returning({ deckId: decks.id });
      return { deckId };
    }),
  );
}

/** Its pictures and its tables go with it, in the same statement. */
export async function deleteDeck(key: DeckKey): Promise<void> {
  await withDb((db) => db.delete(decks).where(isDeck(key)));
}

/** Runs `work` in a transaction that holds the deck's row, so that saves, uploads and pruning take turns. */
export async function withDeck<Value>(
  key: DeckKey,
  work: (held: HeldDeck) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  return withDb((db) =>
    db.transaction(async (tx) => {
      const [row] = await tx.select().from(decks).where(isDeck(key)).for('no key update');
      if (!row) return { refusal: 'gone' };
      const update: HeldDeck['update'] = (changes) =>
        tx
          .update(decks)
          .set({ ...changes, updatedAt: sql`now()` })
          .where(isDeck(key));
      return work({ deck: fromRow(row), update, tx });
    }),
  );
}
