import { withDb } from '@/db';
import { normalCards, specialCards } from '@/db/schema';
import { NORMAL_CARD_ROWS, SPECIAL_CARD_ROWS } from '@/lib/games/rummy/catalogue';

test('the stored cards are those that the rules define, with a joker for every Magician', async () => {
  expect(await withDb((db) => db.select().from(normalCards).orderBy(normalCards.id))).toEqual(NORMAL_CARD_ROWS);
  expect(await withDb((db) => db.select().from(specialCards).orderBy(specialCards.name))).toEqual(SPECIAL_CARD_ROWS);
});
