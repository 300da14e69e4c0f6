import { pgTable, text } from 'drizzle-orm/pg-core';

/** The names that this database had when Vercel built production with it. A copy has the rows, but other names. */
export const productionMarks = pgTable('production_marks', {
  name: text().primaryKey(),
}).enableRLS();
