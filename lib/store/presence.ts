import { type SQL, sql } from 'drizzle-orm';
import { statement } from '@/db/statement';
import type { Seat } from '@/lib/games/game';
import type { Phrase } from '@/lib/games/table';
import type { Presence } from './table';

const { placeholder } = sql;

export const milliseconds = (column: string): SQL => sql.raw(`round(date_part('epoch', ${column}) * 1000)`);

/** The presence of every seat at the table `games`, as JSON. */
export const presenceOfGame = sql`(
  select coalesce(json_agg(json_build_object(
    'seat', number, 'until', ${milliseconds('present_until')}, 'phrase', phrase, 'phraseAt', ${milliseconds('phrase_at')}
  ) order by number), '[]')
  from players where game_id = games.id
)`;

export interface Pulse {
  readonly id: string;
  readonly version: number;
  readonly presence: readonly Presence[];
}

const selectPulses = statement<{ ids: string }, Pulse>(sql`
  select id, version, ${presenceOfGame} as presence
  from games where id = any(array(select json_array_elements_text(${placeholder('ids')}::text::json)))
`);

/** The version and presence of many tables at once. A deleted table is left out. */
export function readPulses(ids: readonly string[]): Promise<Pulse[]> {
  return selectPulses({ ids: JSON.stringify(ids) });
}

export interface TableSeat {
  readonly id: string;
  readonly seat: Seat;
}

// A row that a move has locked is skipped, so that this can never deadlock with one. The next heartbeat marks it.
const updatePresence = statement<{ seats: string; until: string }, never>(sql`
  update players set present_until = ${placeholder('until')}::text::timestamptz
  where (game_id, number) in (
    select game_id, number from players
    join json_to_recordset(${placeholder('seats')}::text::json) as seen(id text, seat smallint)
      on game_id = seen.id and number = seen.seat
    for no key update of players skip locked
  )
`);

export async function markPresent(seats: readonly TableSeat[], until: number): Promise<void> {
  if (seats.length > 0) await updatePresence({ seats: JSON.stringify(seats), until: new Date(until).toISOString() });
}

const updatePhrase = statement<{ id: string; seat: Seat; phrase: Phrase; at: string }, never>(sql`
  update players set phrase = ${placeholder('phrase')}, phrase_at = ${placeholder('at')}::text::timestamptz
  where game_id = ${placeholder('id')} and number = ${placeholder('seat')}
`);

export async function storePhrase({ id, seat }: TableSeat, phrase: Phrase, at: number): Promise<void> {
  await updatePhrase({ id, seat, phrase, at: new Date(at).toISOString() });
}
