import { eq, type SQL, sql } from 'drizzle-orm';
import { getConnection, getDb } from '@/db';
import type { Query } from '@/db/connection';
import { games } from '@/db/schema';
import { statement } from '@/db/statement';
import type { Codec } from './codec';
import type { Change, NewTable, Table } from './table';
import { changedRows, firstColumnsOf, moveRowOf, rowsOf } from './table-rows';

const { placeholder, raw } = sql;
const json = (name: string): SQL => sql`${placeholder(name)}::text::jsonb`;
const prefixed = (prefix: string, columns: string): SQL => raw(columns.replace(/\w+/g, `${prefix}.$&`));

const GAME_COLUMNS = 'version, status, host, deadline, successor, deck, turn, initial_cards, shop, board';
const FIRST_COLUMNS = `id, kind, rules_version, creation, seed, options, kit, own_deck_id, seat_count, round,
  is_competitive, is_listed, starts_itself, playing_time, pace`;
const PLAYER_COLUMNS = `user_id, guest_id, bot, name, salt, is_held, missed_turns, wants_again, place,
  points, points_earned, has_played, normal_cards, special_cards`;
const SQUARE_COLUMNS = 'cards, jokers, special_card, locked_by, player_id';
const MOVE_COLUMNS = 'version, move_id, seat, move, command, events, notes, deal';

function upsert(table: 'players' | 'squares', columns: string): SQL {
  return sql`
    insert into ${raw(table)} (game_id, number, ${raw(columns)})
    select game.id, number, ${raw(columns)} from game, jsonb_populate_recordset(null::${raw(table)}, ${json(table)})
    on conflict (game_id, number) do update set (${raw(columns)}) = (${prefixed('excluded', columns)})`;
}

// Each part joins `game`, so none writes unless the game's own row was written: one statement, all or nothing.
const writeRows = sql`
  seated as (${upsert('players', PLAYER_COLUMNS)}),
  laid as (${upsert('squares', SQUARE_COLUMNS)}),
  logged as (
    insert into moves (game_id, ${raw(MOVE_COLUMNS)})
    select game.id, ${raw(MOVE_COLUMNS)} from game, jsonb_populate_record(null::moves, ${json('move')})
  )`;

const updateGame = sql`
  game as (
    update games set (${raw(GAME_COLUMNS)}, updated_at) = (${prefixed('next', GAME_COLUMNS)}, now())
    from jsonb_populate_record(null::games, ${json('game')}) as next
    where games.id = ${placeholder('id')} and games.version = ${placeholder('version')}
      and (${placeholder('userId')}::uuid is null or exists(
        select from users where id = ${placeholder('userId')}::uuid and session_version = ${placeholder('sessionVersion')}
      ))
    returning games.id
  )`;

// Users are locked in id order, so that two games that finish together can't deadlock.
const unseatAndCount = sql`
  unseated as (
    delete from players using game where game_id = game.id and to_jsonb(number) <@ ${json('unseated')}
  ),
  scorers as (
    select users.id, "hasWon", "isRanked"
    from game, jsonb_to_recordset(${json('results')}) as result("userId" uuid, "hasWon" boolean, "isRanked" boolean)
    join users on users.id = "userId"
    order by users.id for no key update of users
  ),
  counted as (
    update users set played_matches = played_matches + 1, wins = wins + "hasWon"::int,
      ranked_matches = ranked_matches + "isRanked"::int, ranked_wins = ranked_wins + ("hasWon" and "isRanked")::int
    from scorers where users.id = scorers.id
  )`;

type Values = Record<string, string | number | null>;

const saveMove = statement<Values, unknown>(sql`with ${updateGame}, ${writeRows} select id from game`);
const saveAll = statement<Values, unknown>(
  sql`with ${updateGame}, ${writeRows}, ${unseatAndCount} select id from game`,
);
const insertAll = statement<Values, unknown>(sql`
  with game as (
    insert into games (${raw(FIRST_COLUMNS)}, ${raw(GAME_COLUMNS)})
    select ${raw(FIRST_COLUMNS)}, ${raw(GAME_COLUMNS)} from jsonb_populate_record(null::games, ${json('game')})
    on conflict (creation) do nothing returning id
  ), ${writeRows} select id from game
`);

async function insert(created: NewTable, codec: Codec, query?: Query): Promise<boolean> {
  const { game, players, squares } = rowsOf(created.table, codec);
  const values = {
    game: JSON.stringify({ ...firstColumnsOf(created), ...game }),
    players: JSON.stringify(players),
    squares: JSON.stringify(squares),
    move: JSON.stringify(moveRowOf(created)),
  };
  return (await insertAll(values, query)).length > 0;
}

/** Stores a new table and gives its id, or the id of the table that the same request made before. */
export async function insertTable(created: NewTable, codec: Codec): Promise<string> {
  if (await insert(created, codec)) return created.table.id;
  const db = await getDb();
  const [earlier] = await db.select({ id: games.id }).from(games).where(eq(games.creation, created.creation));
  return earlier.id;
}

/** A session that must still be valid at the moment of the write. */
export type Session = { readonly userId: string; readonly version: number } | null;

async function update(before: Table, change: Change, codec: Codec, session: Session, query?: Query): Promise<boolean> {
  const stored = rowsOf(before, codec);
  const next = rowsOf(change.table, codec);
  const values = {
    id: before.id,
    version: before.version,
    userId: session?.userId ?? null,
    sessionVersion: session?.version ?? null,
    game: JSON.stringify(next.game),
    players: JSON.stringify(changedRows(stored.players, next.players)),
    squares: JSON.stringify(changedRows(stored.squares, next.squares)),
    move: JSON.stringify(moveRowOf(change)),
  };
  const unseated = stored.players.map(({ number }) => number).filter((seat) => !change.table.players[seat]);
  const results = change.results ?? [];
  const written =
    unseated.length + results.length === 0
      ? await saveMove(values, query)
      : await saveAll({ ...values, unseated: JSON.stringify(unseated), results: JSON.stringify(results) }, query);
  return written.length > 0;
}

class Conflict extends Error {}

const UNIQUE_VIOLATION = '23505';

/**
 * Stores a change if the table is still at the version it was worked out from, its move id is new and the session
 * still holds. Otherwise it stores nothing and gives false.
 */
export async function saveChange(before: Table, change: Change, codec: Codec, session: Session): Promise<boolean> {
  const { successor } = change;
  try {
    if (!successor) return await update(before, change, codec, session);
    const connection = await getConnection();
    return await connection.transaction(async (query) => {
      if ((await insert(successor, codec, query)) && (await update(before, change, codec, session, query))) return true;
      throw new Conflict();
    });
  } catch (error) {
    if (error instanceof Conflict || (error as { code?: string }).code === UNIQUE_VIOLATION) return false;
    throw error;
  }
}
