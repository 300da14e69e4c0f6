/** Reading one table: as it is now, and the parts that only a page or a replay needs. */
import { and, asc, desc, eq, isNotNull, lt, or, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { jsonOf, type RowOf } from '@/db/columns';
import { games, moves, players, squares } from '@/db/schema';
import { prepared, statement } from '@/db/statement';
import { RECENT_STEPS, type Replay } from '@/lib/games/table';
import { batched } from './batch';
import type { Codec } from './codec';
import { LOADED_GAME, PLAYER, RECENT_MOVE, SQUARE } from './columns';
import { presenceOfGame } from './presence';
import type { RecentStep, Table } from './table';
import { tableOf, type TableRows } from './table-rows';

interface Wanted {
  readonly id: string;
  readonly moveId: string | null;
  /** The steps up to this version are known already. */
  readonly since: number;
}

interface Found extends TableRows<RowOf<typeof LOADED_GAME>>, Pick<Table, 'kit' | 'secret' | 'presence' | 'recent'> {
  readonly hasMove: boolean;
}

// One statement, because separate reads could each see a different version.
const selectTable = sql`
  select ${jsonOf(LOADED_GAME)} as game,
    case when ${games.status} = 0 then ${games.kit} end as kit,
    case when ${games.status} = 0 then ${games.secret} end as secret,
    ${presenceOfGame} as presence,
    (
      select coalesce(json_agg(${jsonOf(PLAYER)} order by ${players.number}), '[]')
      from ${players} where ${players.gameId} = ${games.id}
    ) as players,
    (
      select coalesce(json_agg(${jsonOf(SQUARE)} order by ${squares.number}), '[]')
      from ${squares} where ${squares.gameId} = ${games.id}
    ) as squares,
    (
      select coalesce(json_agg(${jsonOf(RECENT_MOVE)} order by ${moves.version}), '[]')
      from ${moves} where ${moves.gameId} = ${games.id}
        and ${moves.version} > greatest(wanted.since, ${games.version} - ${sql.raw(String(RECENT_STEPS))})
    ) as recent,
    exists(
      select from ${moves} where ${moves.gameId} = ${games.id} and ${moves.moveId} = wanted."moveId"
    ) as "hasMove"
  from ${games} where ${games.id} = wanted.id
`;

// `offset 0` keeps each table a lookup of its own by primary key.
const selectTables = statement<{ wanted: string }, Found>(sql`
  select found.*
  from json_to_recordset(${sql.placeholder('wanted')}::text::json) as wanted(id text, "moveId" text, since integer),
  lateral (${selectTable} offset 0) as found
`);

const readWithOthers = batched<Wanted, Found | undefined>(
  ({ id }) => id,
  async (wanted) => {
    const found = await selectTables({ wanted: JSON.stringify(wanted) });
    return wanted.map(({ id }) => found.find(({ game }) => game.id === id));
  },
);

export interface Loaded {
  readonly table: Table;
  /** The move that was asked about is already stored. */
  readonly hasMove: boolean;
}

/** `known` is an earlier version of the table. Steps are never changed, so its own are not read again. */
export async function loadTable(
  id: string,
  codecOf: (kind: string) => Codec,
  moveId: string | null = null,
  known?: Table,
): Promise<Loaded | null> {
  const found = await readWithOthers({ id, moveId, since: known?.version ?? 0 });
  if (!found) return null;
  const { game, kit, secret, presence, hasMove } = found;
  const recent = [...(known?.recent ?? []), ...found.recent].filter(
    ({ version }) => version <= game.version && version > game.version - RECENT_STEPS,
  );
  return { table: { ...tableOf(found, codecOf(game.kind)), kit, secret, presence, recent }, hasMove };
}

const selectKit = prepared((db) =>
  db
    .select({ kit: games.kit })
    .from(games)
    .where(eq(games.id, sql.placeholder('id'))),
);

/** Null if the table has just been deleted. */
export async function loadKit(id: string): Promise<unknown> {
  const [row] = await selectKit({ id });
  return row?.kit ?? null;
}

export async function loadHistory(id: string): Promise<Pick<Replay, 'start' | 'moves'>> {
  const rows = await withDb((db) =>
    db
      .select({ seat: moves.seat, move: moves.move, deal: moves.deal })
      .from(moves)
      .where(and(eq(moves.gameId, id), or(isNotNull(moves.move), isNotNull(moves.deal))))
      .orderBy(asc(moves.version)),
  );
  return {
    start: rows.find(({ deal }) => deal !== null)?.deal ?? null,
    moves: rows.flatMap(({ seat, move }) => (seat === null || move === null ? [] : { seat, move })),
  };
}

/** The latest steps that have something to tell, or the latest before some version, oldest first. */
export async function loadSteps(id: string, limit: number, before?: number): Promise<RecentStep[]> {
  const tellsSomething = sql`(${moves.events} <> '[]' or ${moves.notes} <> '[]')`;
  const rows = await withDb((db) =>
    db
      .select(RECENT_MOVE)
      .from(moves)
      .where(and(eq(moves.gameId, id), tellsSomething, before === undefined ? undefined : lt(moves.version, before)))
      .orderBy(desc(moves.version))
      .limit(limit),
  );
  return rows.reverse();
}
