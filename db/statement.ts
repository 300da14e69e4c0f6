import { fillPlaceholders, type SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Query } from './connection';
import { getConnection } from './index';

export type Statement<Values, Row> = (values: Values, query?: Query) => Promise<Row[]>;

/**
 * Builds a query once, with `sql.placeholder` for its values, and runs it as a prepared statement: on the path of a
 * move, building and planning cost more than running. The drivers convert values differently, so pass only text,
 * numbers, booleans and null, and take anything richer in and out as JSON.
 */
export function statement<Values extends Record<string, string | number | boolean | null>, Row>(
  source: SQL,
): Statement<Values, Row> {
  const { sql: text, params } = new PgDialect().sqlToQuery(source);
  return async (values, query) =>
    (await (query ?? (await getConnection()).query)(text, fillPlaceholders(params, values))) as Row[];
}
