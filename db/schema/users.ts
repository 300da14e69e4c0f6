import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';

export const users = pgTable(
  'users',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Trimmed and in lower case. */
    mail: text().notNull().unique(),
    username: text().notNull(),
    /** The name with its case folded by the app, because Postgres's own `lower` depends on the database's locale. */
    usernameKey: text('username_key').notNull().unique(),
    /** The bcrypt hash. */
    password: text().notNull(),
    wins: integer().notNull().default(0),
    playedMatches: integer('played_matches').notNull().default(0),
    /** The leaderboard's figures: only games against other people. */
    rankedWins: integer('ranked_wins').notNull().default(0),
    rankedMatches: integer('ranked_matches').notNull().default(0),
    /** A session token carries this number, so raising it ends every session. */
    sessionVersion: integer('session_version').notNull().default(0),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    check('users_wins_within_matches', sql`${table.wins} between 0 and ${table.playedMatches}`),
    index('users_leaderboard')
      .on(table.rankedWins.desc().nullsFirst(), table.rankedMatches, table.id)
      .where(sql`${table.rankedMatches} > 0`),
  ],
).enableRLS();

/** Links sent for a forgotten password. */
export const resetLinks = pgTable('reset_links', {
  /** SHA-256, so that a copy of the database opens no account. */
  tokenHash: text('token_hash').primaryKey(),
  userId: uuid('user_id')
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
  /** The user's, when the link was sent. A new password raises theirs, which ends every link. */
  sessionVersion: integer('session_version').notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
}).enableRLS();
