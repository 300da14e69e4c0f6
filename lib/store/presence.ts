/** Who is connected to a table, and what they last said. */
import { sql } from 'drizzle-orm';
import { jsonOf, namesOf, pick, typesOf, valuesOf } from '@/db/columns';
import { games, players } from '@/db/schema';
import { statement } from '@/db/statement';
import type { Seat } from '@/lib/games/game';
import type { Phrase } from '@/lib/games/table';
import { shortLockWait, whenUnlocked } from './batch';
import { PRESENCE } from './columns';
import type { Table } from './table';

const given = sql`${sql.placeholder('json')}::text::json`;

/** The presence of every seat at the table `games`, as JSON. */
export const presenceOfGame = sql`(
  select coalesce(json_agg(${jsonOf(PRESENCE)} order by ${players.number}), '[]')
  from ${players} where ${players.gameId} = ${games.id}
)`;

type Summary = Pick<Table, 'id' | 'version' | 'presence'>;

const selectSummaries = statement<{ json: string }, Summary>(sql`
  select ${games.id}, ${games.version}, ${presenceOfGame} as presence
  from ${games} where ${games.id} = any(array(select json_array_elements_text(${given})))
`);

/** The version and presence of many tables at once. A deleted table is left out. */
export function loadSummaries(ids: readonly string[]): Promise<Summary[]> {
  return selectSummaries({ json: JSON.stringify(ids) });
}

export interface TableSeat {
  readonly id: string;
  readonly seat: Seat;
}

const TABLE_SEAT = { id: players.gameId, seat: players.number };
const UNTIL = pick(PRESENCE, 'until');
const PHRASE = pick(PRESENCE, 'phrase', 'phraseAt');

// A row that a move has locked is skipped, so that this can never deadlock with one. The next heartbeat marks it.
const updatePresence = statement<{ json: string; until: number }, never>(sql`
  update ${players} set ${namesOf(UNTIL)} = to_timestamp(${sql.placeholder('until')}::float8 / 1000)
  where (${players.gameId}, ${players.number}) in (
    select ${players.gameId}, ${players.number} from ${players}
    join json_to_recordset(${given}) as seen(${typesOf(TABLE_SEAT)})
      on ${players.gameId} = seen.id and ${players.number} = seen.seat
    for no key update of ${players} skip locked
  )
`);

export async function markPresent(seats: readonly TableSeat[], until: number): Promise<void> {
  if (seats.length > 0) await updatePresence({ json: JSON.stringify(seats), until });
}

const updatePhrase = statement<{ json: string }, never>(sql`
  update ${players} set (${namesOf(PHRASE)}) = (${valuesOf(PHRASE, 'said')})
  from ${shortLockWait}, json_to_record(${given}) as said(${typesOf({ ...TABLE_SEAT, ...PHRASE })})
  where ${players.gameId} = said.id and ${players.number} = said.seat
`);

export async function storePhrase(seat: TableSeat, phrase: Phrase, phraseAt: number): Promise<void> {
  await whenUnlocked(() => updatePhrase({ json: JSON.stringify({ ...seat, phrase, phraseAt }) }));
}
