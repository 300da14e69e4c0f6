import { eq } from 'drizzle-orm';
import { getDb } from '@/db';
import { decks } from '@/db/schema';
import type { Deck } from '@/lib/games/who-is-who/deck';

export async function publishedDeck(link: string): Promise<{ deck: Deck; title: string; ownDeckId: string } | null> {
  if (!/^[\w-]{1,64}$/.test(link)) return null;
  const db = await getDb();
  const [row] = await db.select().from(decks).where(eq(decks.link, link));
  return row?.published ? { deck: row.published as Deck, title: row.title, ownDeckId: row.id } : null;
}
