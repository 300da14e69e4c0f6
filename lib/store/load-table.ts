import { eq, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { games } from '@/db/schema';
import { statement } from '@/db/statement';
import type { Seat } from '@/lib/games/game';
import { RECENT_STEPS, type Settings, STATUSES } from '@/lib/games/table';
import { batched } from './batch';
import type { Codec, StateRows } from './codec';
import { milliseconds, presenceOfGame } from './presence';
import type { Player, Table } from './table';

const { placeholder } = sql;

interface Row extends Omit<Table, 'status' | 'players' | 'state'> {
  readonly status: number;
  readonly seatCount: number;
  readonly game: StateRows['game'];
  readonly seats: readonly { seat: Seat; player: Player; holds: StateRows['players'][number] | null }[];
  readonly squares: StateRows['squares'];
  readonly hasMove: boolean;
}

export const settingsOfGame = sql<Settings>`json_build_object(
  'isListed', is_listed, 'clock', playing_time, 'pace', pace, 'startsItself', starts_itself
)`;

interface Wanted {
  readonly id: string;
  readonly asked_move: string | null;
  /** The steps up to this version are known already. */
  readonly since: number;
}

// One statement, because separate reads could each see a different version.
const selectTable = sql`
  select id, kind, version, status, seed, options, host, round, successor, seat_count as "seatCount",
    case when status = 0 then kit end as kit,
    ${settingsOfGame} as settings,
    ${milliseconds('deadline')} as deadline,
    ${presenceOfGame} as presence,
    json_build_object('deck', deck, 'turn', turn, 'initialCards', initial_cards, 'shop', shop, 'board', board) as game,
    (
      select coalesce(json_agg(json_build_object(
        'seat', number,
        'player', json_build_object(
          'userId', user_id, 'guestId', guest_id, 'bot', bot, 'name', name, 'salt', salt, 'isHeld', is_held,
          'missedTurns', missed_turns, 'wantsAgain', wants_again, 'place', place
        ),
        'holds', case when points is not null then json_build_object(
          'points', points, 'pointsEarned', points_earned, 'hasPlayed', has_played,
          'normalCards', normal_cards, 'specialCards', special_cards
        ) end
      ) order by number), '[]')
      from players where game_id = games.id
    ) as seats,
    (
      select coalesce(json_agg(json_build_object(
        'number', number, 'cards', cards, 'jokers', jokers, 'specialCard', special_card,
        'lockedBy', locked_by, 'playerId', player_id
      ) order by number), '[]')
      from squares where game_id = games.id
    ) as squares,
    (
      select coalesce(json_agg(json_build_object(
        'version', version, 'moveId', move_id, 'seat', seat, 'events', events, 'notes', notes
      ) order by version), '[]')
      from moves where game_id = games.id and version > greatest(since, games.version - ${sql.raw(String(RECENT_STEPS))})
    ) as recent,
    exists(select from moves where game_id = games.id and move_id = asked_move) as "hasMove"
  from games where id = wanted.id
`;

// `offset 0` keeps each table a lookup of its own by primary key.
const selectTables = statement<{ wanted: string }, Row>(sql`
  select found.* from json_to_recordset(${placeholder('wanted')}::text::json) as wanted(id text, asked_move text, since integer),
  lateral (${selectTable} offset 0) as found
`);

const readWithOthers = batched<Wanted, Row | undefined>(
  ({ id }) => id,
  async (wanted) => {
    const rows = await selectTables({ wanted: JSON.stringify(wanted) });
    return wanted.map(({ id }) => rows.find((row) => row.id === id));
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
  const row = await readWithOthers({ id, asked_move: moveId, since: known?.version ?? 0 });
  if (!row) return null;
  const { status, seatCount, game, seats, squares, hasMove, ...columns } = row;
  const players = Array.from({ length: seatCount }, (_, number) => seats.find(({ seat }) => seat === number));
  const isDealt = game.board !== null || game.turn !== null;
  const rows = { game, squares, players: seats.flatMap(({ holds }) => holds ?? []) };
  const table = {
    ...columns,
    recent: [...(known?.recent ?? []), ...row.recent].filter(
      ({ version }) => version <= row.version && version > row.version - RECENT_STEPS,
    ),
    status: STATUSES[status],
    players: players.map((seat) => seat?.player ?? null),
    state: isDealt ? codecOf(row.kind).toState(rows) : null,
  };
  return { table, hasMove };
}

export async function loadKit(id: string): Promise<unknown> {
  const [row] = await withDb((db) => db.select({ kit: games.kit }).from(games).where(eq(games.id, id)));
  return row?.kit;
}
