/** Storing tables. Each statement is all or nothing: no part writes unless the game's own row was written. */
import { eq, type SQL, sql } from 'drizzle-orm';
import { getConnection, withDb } from '@/db';
import { namesOf, omit, type RowOf, typesOf, valuesOf } from '@/db/columns';
import type { Query } from '@/db/connection';
import { codeOf } from '@/db/disk-full';
import { games, moves, players, results, squares, users } from '@/db/schema';
import { statement } from '@/db/statement';
import { batched, shortLockWait, whenUnlocked } from './batch';
import type { Codec } from './codec';
import { CHANGING, MOVE, NEW_GAME, PLAYER, RESULT, SQUARE } from './columns';
import type { Change, NewTable, Table } from './table';
import { compareRows, moveRowOf, newRowsOf, resultRowsOf, rowsOf, type TableRows } from './table-rows';

/** A session that must still be valid at the moment of the write. */
export type Session = { readonly userId: string; readonly version: number } | null;

/** What few changes have, and an ordinary move's statement therefore leaves out. */
interface Extras {
  readonly unseated: readonly number[];
  readonly emptied: readonly number[];
  readonly results: readonly RowOf<typeof RESULT>[];
}

/** One table's part in a statement. */
interface Write extends TableRows {
  readonly id: string;
  /** The version that the change was worked out from. */
  readonly version: number;
  readonly session: Session;
  readonly move: RowOf<typeof MOVE>;
  readonly extras?: Extras;
  readonly askedAt: number;
}

const asked = sql`
  asked as (
    select asked.* from ${shortLockWait}, jsonb_to_recordset(${sql.placeholder('writes')}::text::jsonb) as asked(
      id text, version integer, session jsonb, game jsonb, players jsonb, squares jsonb, move jsonb, extras jsonb
    )
  )`;

function upsert(table: typeof players | typeof squares, columns: typeof PLAYER | typeof SQUARE, rows: SQL): SQL {
  const gameId = namesOf({ gameId: table.gameId });
  const values = omit(columns, 'number');
  return sql`
    insert into ${table} (${gameId}, ${namesOf(columns)})
    select game.id, ${valuesOf(columns, 'next')} from game, jsonb_to_recordset(${rows}) as next(${typesOf(columns)})
    on conflict (${gameId}, ${namesOf({ number: table.number })})
    do update set (${namesOf(values)}) = (${namesOf(values, 'excluded.')})`;
}

const writeRows = sql`
  seated as (${upsert(players, PLAYER, sql`game.players`)}),
  laid as (${upsert(squares, SQUARE, sql`game.squares`)}),
  logged as (
    insert into ${moves} (${namesOf({ gameId: moves.gameId, ...MOVE })})
    select game.id, ${valuesOf(MOVE, 'step')} from game, jsonb_to_record(game.move) as step(${typesOf(MOVE)})
  )`;

// Games are locked in the order given, which is by id, so that two processes can't deadlock. The lateral lookups keep
// the plan on the primary keys, whatever size the tables had when it was made.
const updateGames = sql`
  ${asked},
  allowed as (
    select asked.* from asked
    cross join lateral (
      select from ${games} where ${games.id} = asked.id and ${games.version} = asked.version for no key update
    ) as current
    where session is null or (session ->> 'version')::integer = (
      select ${users.sessionVersion} from ${users} where ${users.id} = (session ->> 'userId')::uuid
    )
  ),
  game as (
    update ${games} set (${namesOf({ ...CHANGING, updatedAt: games.updatedAt })}) = (${valuesOf(CHANGING, 'next')}, now())
    from allowed, jsonb_to_record(allowed.game) as next(${typesOf(CHANGING)})
    where ${games.id} = any(array(select id from allowed)) and ${games.id} = allowed.id
    returning ${games.id}, allowed.players, allowed.squares, allowed.move, allowed.extras
  )`;

function deleteRows(table: typeof players | typeof squares, numbers: SQL): SQL {
  return sql`
    delete from ${table} using game
    where ${table.gameId} = any(array(select id from game)) and ${table.gameId} = game.id
      and to_jsonb(${table.number}) <@ ${numbers}`;
}

const { playedMatches, wins, rankedMatches, rankedWins } = users;

// A win doesn't count if a bot finished it, and a game is ranked if it had two people. Users are locked in id order
// too, for two games that finish together.
const writeExtras = sql`
  unseated as (${deleteRows(players, sql`(game.extras -> 'unseated')`)}),
  emptied as (${deleteRows(squares, sql`(game.extras -> 'emptied')`)}),
  ended as (
    select game.id, result.*, place = 1 and not "wasHeld" as has_won,
      count(*) filter (where bot is null) over (partition by game.id) > 1 as is_ranked
    from game, jsonb_to_recordset(game.extras -> 'results') as result(${typesOf(RESULT)})
  ),
  recorded as (
    insert into ${results} (${namesOf({ gameId: results.gameId, ...RESULT })})
    select ended.id, ${valuesOf(RESULT, 'ended')} from ended
  ),
  scorers as (
    select ${users.id} from ${users} where ${users.id} = any(array(select "userId" from ended where counts))
    order by ${users.id} for no key update
  ),
  counted as (
    update ${users} set (${namesOf({ playedMatches, wins, rankedMatches, rankedWins })}) = (
      select ${playedMatches} + count(*), ${wins} + count(*) filter (where has_won),
        ${rankedMatches} + count(*) filter (where is_ranked),
        ${rankedWins} + count(*) filter (where has_won and is_ranked)
      from ended where counts and "userId" = ${users.id}
    )
    where ${users.id} = any(array(select id from scorers))
  )`;

type Writes = { writes: string };
type Written = { readonly id: string };

const updateTables = statement<Writes, Written>(sql`with ${updateGames}, ${writeRows} select id from game`);
const updateTablesWithExtras = statement<Writes, Written>(
  sql`with ${updateGames}, ${writeRows}, ${writeExtras} select id from game`,
);
const insertGame = statement<Writes, Written>(sql`
  with ${asked},
  made as (
    insert into ${games} (${namesOf(NEW_GAME)})
    select ${valuesOf(NEW_GAME, 'next')} from asked, jsonb_to_record(asked.game) as next(${typesOf(NEW_GAME)})
    on conflict (${namesOf({ creation: games.creation })}) do nothing returning ${games.id}
  ),
  game as (select made.id, players, squares, move from made, asked),
  ${writeRows} select id from game
`);

async function insert(created: NewTable, codec: Codec, query?: Query): Promise<boolean> {
  const writes = JSON.stringify([{ ...newRowsOf(created, codec), move: moveRowOf(created) }]);
  return (await insertGame({ writes }, query)).length > 0;
}

/** Stores a new table and gives its id, or the id of the table that the same request made before. */
export async function insertTable(created: NewTable, codec: Codec): Promise<string> {
  if (await whenUnlocked(() => insert(created, codec))) return created.table.id;
  const [earlier] = await withDb((db) =>
    db.select({ id: games.id }).from(games).where(eq(games.creation, created.creation)),
  );
  return earlier.id;
}

/** Says of each write whether it was stored. */
async function writeAll(writes: readonly Write[], query?: Query): Promise<boolean[]> {
  const inOrder = writes.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const update = writes.some(({ extras }) => extras) ? updateTablesWithExtras : updateTables;
  const written = new Set((await update({ writes: JSON.stringify(inOrder) }, query)).map(({ id }) => id));
  return writes.map(({ id }) => written.has(id));
}

const writeAlone = async (write: Write): Promise<boolean> =>
  (await whenUnlocked(() => writeAll([write]), write.askedAt))[0];

/** Changes at different tables share a statement and its commit. If it fails, each tries alone, so that one can't sink the rest. */
const writeWithOthers = batched<Write, boolean>(
  ({ id }) => id,
  async (writes) =>
    writes.length === 1 ? [await writeAlone(writes[0])] : writeAll(writes).catch(() => writes.map(writeAlone)),
);

const UNIQUE_VIOLATION = '23505';
class Conflict extends Error {}

async function writeWithSuccessor(write: Write, successor: NewTable, codec: Codec): Promise<boolean> {
  const connection = await getConnection();
  return whenUnlocked(() =>
    connection.transaction(async (query) => {
      if ((await insert(successor, codec, query)) && (await writeAll([write], query))[0]) return true;
      throw new Conflict();
    }),
  );
}

/**
 * Stores a change if the table is still at the version it was worked out from, its move id is new and the session
 * still holds, and gives the table's rows. Otherwise it stores nothing and gives null.
 */
export async function saveChange(
  before: Table,
  change: Change,
  codec: Codec,
  session: Session,
): Promise<Table['rows'] | null> {
  const { game, ...rows } = rowsOf(change.table, codec);
  const seats = compareRows(before.rows.players, rows.players);
  const melds = compareRows(before.rows.squares, rows.squares);
  const extras = { unseated: seats.gone, emptied: melds.gone, results: resultRowsOf(change) };
  const write: Write = {
    id: before.id,
    version: before.version,
    session,
    game,
    players: seats.changed,
    squares: melds.changed,
    move: moveRowOf(change),
    extras: Object.values(extras).some(({ length }) => length > 0) ? extras : undefined,
    askedAt: Date.now(),
  };
  try {
    const { successor } = change;
    return (await (successor ? writeWithSuccessor(write, successor, codec) : writeWithOthers(write))) ? rows : null;
  } catch (error) {
    if (error instanceof Conflict || codeOf(error) === UNIQUE_VIOLATION) return null;
    throw error;
  }
}
