/** The SQL that stores tables. Each statement is all or nothing: no part writes unless the game's own row was written. */
import { type SQL, sql } from 'drizzle-orm';
import { statement } from '@/db/statement';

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

/** `writes` is a JSON list with one entry a table: its rows, and the version and session that they depend on. */
const asked = sql`
  asked as (
    select * from jsonb_to_recordset(${json('writes')}) as asked(
      id text, version integer, user_id uuid, session_version integer, game jsonb, players jsonb, squares jsonb, move jsonb
    )
  )`;

function upsert(table: 'players' | 'squares', columns: string): SQL {
  return sql`
    insert into ${raw(table)} (game_id, number, ${raw(columns)})
    select game.id, number, ${raw(columns)}
    from game, jsonb_populate_recordset(null::${raw(table)}, game.${raw(table)})
    on conflict (game_id, number) do update set (${raw(columns)}) = (${prefixed('excluded', columns)})`;
}

const writeRows = sql`
  seated as (${upsert('players', PLAYER_COLUMNS)}),
  laid as (${upsert('squares', SQUARE_COLUMNS)}),
  logged as (
    insert into moves (game_id, ${raw(MOVE_COLUMNS)})
    select game.id, ${prefixed('step', MOVE_COLUMNS)} from game, jsonb_populate_record(null::moves, game.move) as step
  )`;

// Games are locked in the order given, which is by id, so that two processes can't deadlock. The lateral lookups keep
// the plan on the primary keys, whatever size the tables had when it was made.
const updateGames = sql`
  ${asked},
  allowed as (
    select asked.* from asked
    cross join lateral (select from games where id = asked.id and version = asked.version for no key update) as current
    where user_id is null or session_version = (select session_version from users where id = asked.user_id)
  ),
  game as (
    update games set (${raw(GAME_COLUMNS)}, updated_at) = (${prefixed('next', GAME_COLUMNS)}, now())
    from allowed, jsonb_populate_record(null::games, allowed.game) as next
    where games.id = any(array(select id from allowed)) and games.id = allowed.id
    returning games.id, allowed.players, allowed.squares, allowed.move
  )`;

// Users are locked in id order too, for two games that finish together.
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

interface Written {
  readonly id: string;
}

/** Changes any number of tables, and gives the ids of those that it changed. */
export const updateTables = statement<{ writes: string }, Written>(
  sql`with ${updateGames}, ${writeRows} select id from game`,
);

/** Changes one table, empties seats at it and adds its results to its users' records. */
export const updateTableAndUsers = statement<{ writes: string; unseated: string; results: string }, Written>(
  sql`with ${updateGames}, ${writeRows}, ${unseatAndCount} select id from game`,
);

/** Stores one new table, unless the same request has made one before. */
export const insertNewTable = statement<{ writes: string }, Written>(sql`
  with ${asked},
  made as (
    insert into games (${raw(FIRST_COLUMNS)}, ${raw(GAME_COLUMNS)})
    select ${prefixed('next', FIRST_COLUMNS)}, ${prefixed('next', GAME_COLUMNS)}
    from asked, jsonb_populate_record(null::games, asked.game) as next
    on conflict (creation) do nothing returning id
  ),
  game as (select made.id, players, squares, move from made, asked),
  ${writeRows} select id from game
`);
