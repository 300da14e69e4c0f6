/** A table as rows, keyed by column name so that Postgres can read them straight from JSON. */
import { STATUSES } from '@/lib/games/table';
import type { Codec, StateRows } from './codec';
import type { Change, NewTable, Table } from './table';

type Row = Readonly<Record<string, unknown>>;
type NumberedRow = Row & { readonly number: number };

export interface TableRows {
  readonly game: Row;
  readonly players: readonly NumberedRow[];
  readonly squares: readonly NumberedRow[];
}

function gameRow(table: Table, state: StateRows['game'] | undefined): Row {
  return {
    version: table.version,
    status: STATUSES.indexOf(table.status),
    host: table.host,
    deadline: table.deadline === null ? null : new Date(table.deadline).toISOString(),
    successor: table.successor,
    deck: state?.deck,
    turn: state?.turn,
    initial_cards: state?.initialCards,
    shop: state?.shop,
    board: state?.board,
  };
}

function playerRows({ players }: Table, holdings: StateRows['players']): NumberedRow[] {
  return players.flatMap((player, number) => {
    if (!player) return [];
    const holds = holdings.at(number);
    return {
      number,
      user_id: player.userId,
      guest_id: player.guestId,
      bot: player.bot,
      name: player.name,
      salt: player.salt,
      is_held: player.isHeld,
      missed_turns: player.missedTurns,
      wants_again: player.wantsAgain,
      place: player.place,
      points: holds?.points,
      points_earned: holds?.pointsEarned,
      has_played: holds?.hasPlayed,
      normal_cards: holds?.normalCards,
      special_cards: holds?.specialCards,
    };
  });
}

function squareRow({
  number,
  cards,
  jokers,
  specialCard,
  lockedBy,
  playerId,
}: StateRows['squares'][number]): NumberedRow {
  return { number, cards, jokers, special_card: specialCard, locked_by: lockedBy, player_id: playerId };
}

export function rowsOf(table: Table, codec: Codec): TableRows {
  const state = table.state === null ? null : codec.toRows(table.state);
  return {
    game: gameRow(table, state?.game),
    players: playerRows(table, state?.players ?? []),
    squares: state?.squares.map(squareRow) ?? [],
  };
}

/** The columns of `games` that are written once. */
export function firstColumnsOf({ table, creation, kit, ownDeckId, rulesVersion, isCompetitive }: NewTable): Row {
  return {
    id: table.id,
    kind: table.kind,
    rules_version: rulesVersion,
    creation,
    seed: table.seed,
    options: table.options,
    kit,
    own_deck_id: ownDeckId,
    seat_count: table.players.length,
    round: table.round,
    is_competitive: isCompetitive,
    is_listed: table.settings.isListed,
    starts_itself: table.settings.startsItself,
    playing_time: table.settings.clock,
    pace: table.settings.pace,
  };
}

export function moveRowOf({ table, step, deal }: Change): Row {
  const { moveId, seat, move, command, events, notes } = step;
  return { version: table.version, move_id: moveId, seat, move, command, events, notes, deal };
}

/** A move leaves most of the state as the very same objects, so this seldom looks far. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => isSame((one as Row)[key], (other as Row)[key]))
  );
}

/** The rows of `after` that are new or different. */
export function changedRows(before: readonly NumberedRow[], after: readonly NumberedRow[]): NumberedRow[] {
  const stored = new Map(before.map((row) => [row.number, row]));
  return after.filter((row) => !isSame(stored.get(row.number), row));
}
