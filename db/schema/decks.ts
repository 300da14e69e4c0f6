import { boolean, customType, index, integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { users } from './users';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** The decks that people make. */
export const decks = pgTable(
  'decks',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** The game that it is for, whose format gives the draft and the published deck their shapes. */
    game: text().notNull().default('who-is-who'),
    title: text().notNull(),
    /** What the editor holds, errors and all. */
    draft: jsonb().notNull(),
    /** Goes up with each save, so that an older tab can't overwrite a newer draft. */
    version: integer().notNull().default(0),
    /** The checked deck that the link plays. */
    published: jsonb(),
    /** The unguessable part of the deck's address. */
    link: text().unique(),
    /** Whoever had an earlier link knows the pictures' ids, so those alone no longer show them. */
    isLinkReplaced: boolean('is_link_replaced').notNull().default(false),
    updatedAt: timestamp('updated_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('decks_by_user').on(table.userId)],
).enableRLS();

/** A picture never changes, so a game in progress keeps the faces that it was dealt. */
export const pictures = pgTable(
  'pictures',
  {
    id: text().primaryKey(),
    deckId: uuid('deck_id')
      .notNull()
      .references(() => decks.id, { onDelete: 'cascade' }),
    bytes: bytea().notNull(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index('pictures_by_deck').on(table.deckId)],
).enableRLS();
