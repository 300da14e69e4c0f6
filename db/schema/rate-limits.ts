import { index, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core';

/** One counter for each guard and caller, in a window that starts with its first use. */
export const rateLimits = pgTable(
  'rate_limits',
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    resetsAt: timestamp('resets_at', { withTimezone: true }).notNull(),
  },
  (table) => [index('rate_limits_expiry').on(table.resetsAt)],
).enableRLS();
