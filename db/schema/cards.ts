import { boolean, pgEnum, pgTable, smallint, text } from 'drizzle-orm/pg-core';

export const suit = pgEnum('suit', ['spades', 'hearts', 'diamonds', 'clubs']);
export const specialCardName = pgEnum('special_card_name', ['magician', 'dog', 'broom', 'eyes', 'padlock']);

/** What each card id in a hand, a square or the stock stands for. Filled from the rules' own definitions. */
export const normalCards = pgTable('normal_cards', {
  id: smallint().primaryKey(),
  /** The rank, from 1 (ace) to 13 (king). A joker has neither rank nor suit. */
  number: smallint(),
  color: suit(),
  joker: boolean().notNull(),
  /** The name of the drawing. */
  image: text().notNull(),
}).enableRLS();

export const specialCards = pgTable('special_cards', {
  name: specialCardName().primaryKey(),
  description: text().notNull(),
  image: text().notNull(),
}).enableRLS();
