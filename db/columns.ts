/**
 * Lists of columns for hand-written SQL, taken from the schema so that the compiler checks them. Rows travel as JSON
 * under the schema's own names, with times in milliseconds since 1970.
 */
import { type GetColumnData, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

type Columns = Readonly<Record<string, PgColumn>>;
type Plain<Value> = Value extends Date ? number : Value extends (infer Item)[] ? readonly Item[] : Value;
export type RowOf<Chosen extends Columns> = { readonly [Key in keyof Chosen]: Plain<GetColumnData<Chosen[Key]>> };

export function pick<All extends Columns, Key extends keyof All>(all: All, ...keys: Key[]): Pick<All, Key> {
  return Object.fromEntries(keys.map((key) => [key, all[key]])) as Pick<All, Key>;
}

export function omit<All extends Columns, Key extends keyof All>(all: All, ...keys: Key[]): Omit<All, Key> {
  return Object.fromEntries(Object.entries(all).filter(([key]) => !keys.includes(key as Key))) as Omit<All, Key>;
}

const isTime = (column: PgColumn): boolean => column.dataType === 'date';

function listOf(columns: Columns, write: (column: PgColumn, key: string) => SQL): SQL {
  const parts = Object.entries(columns).map(([key, column]) => write(column, key));
  return sql.join(parts, sql`, `);
}

/** Bare names, as an insert or an update lists them. */
export function namesOf(columns: Columns, prefix = ''): SQL {
  return listOf(columns, ({ name }) => sql.raw(`${prefix}"${name}"`));
}

/** The current row, as a JSON object. */
export function jsonOf<Chosen extends Columns>(columns: Chosen): SQL<RowOf<Chosen>> {
  const valueOf = (column: PgColumn): SQL =>
    isTime(column) ? sql`round(date_part('epoch', ${column}) * 1000)` : sql`${column}`;
  return sql`json_build_object(${listOf(columns, (column, key) => sql`${sql.raw(`'${key}'`)}, ${valueOf(column)}`)})`;
}

/** Declares what `jsonb_to_record` or `jsonb_to_recordset` is to find in such JSON. */
export function typesOf(columns: Columns): SQL {
  return listOf(columns, (column, key) => sql.raw(`"${key}" ${isTime(column) ? 'float8' : column.getSQLType()}`));
}

/** The values of a record that `typesOf` declared, in the order of `namesOf`. */
export function valuesOf(columns: Columns, record: string): SQL {
  return listOf(columns, (column, key) =>
    sql.raw(isTime(column) ? `to_timestamp(${record}."${key}" / 1000)` : `${record}."${key}"`),
  );
}
