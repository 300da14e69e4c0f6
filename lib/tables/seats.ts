import { type Claim, userOf } from '@/lib/accounts/caller';
import type { BotLevel, Seat, Viewer } from '@/lib/games/game';
import type { Player, Table } from '@/lib/store/table';
import { entryOf } from './shelf';

/** Whoever is asking: a user, a guest, both or neither. */
export interface Caller {
  readonly userId: string | null;
  readonly guestId: string | null;
  /** The user's name. */
  readonly name: string;
}

/** Asks the database whether the claimed session still holds. */
export async function callerOf(claim: Claim): Promise<Caller> {
  const user = await userOf(claim);
  return { userId: user?.id ?? null, guestId: claim.guestId, name: user?.name ?? '' };
}

export function isCompetitive(table: Pick<Table, 'kind'>): boolean {
  return entryOf(table.kind).game.seating.isCompetitive;
}

/** Anyone with the link may see a table, but a competitive game is for those signed in. */
export function maySee(table: Pick<Table, 'kind'>, caller: Caller): boolean {
  return caller.userId !== null || !isCompetitive(table);
}

export function seatsOf({ players }: Table, { userId, guestId }: Caller): Seat[] {
  const isCallers = (player: Player | null): boolean =>
    (userId !== null && player?.userId === userId) || (guestId !== null && player?.guestId === guestId);
  return players.flatMap((player, seat) => (isCallers(player) ? seat : []));
}

export function isPerson(player: Player | null): player is Player {
  return player !== null && player.bot === null;
}

export function viewerOf(table: Table, caller: Caller): Viewer {
  const seats = seatsOf(table, caller);
  const isOnlyScreen = seats.length > 0 && seats.length === table.players.filter(isPerson).length;
  return { seats, isOnlyScreen };
}

const NOBODY: Player = {
  userId: null,
  guestId: null,
  bot: null,
  name: '',
  salt: null,
  isHeld: false,
  missedTurns: 0,
  wantsAgain: false,
  place: null,
};

/** In a competitive game a person always goes by their account's name. */
export function newPerson(table: Pick<Table, 'kind'>, caller: Caller, chosenName: string | undefined): Player {
  const name = isCompetitive(table) ? caller.name : (chosenName ?? caller.name);
  return { ...NOBODY, name, ...(caller.userId ? { userId: caller.userId } : { guestId: caller.guestId }) };
}

export function newBot(level: BotLevel): Player {
  return { ...NOBODY, bot: level };
}

/** The same player, ready for another game. A bot stands in for a deleted account. */
export function seatedAgain({ userId, guestId, bot, name }: Player): Player {
  return userId || guestId ? { ...NOBODY, userId, guestId, name } : newBot(bot ?? 'normal');
}

export function withPlayer(table: Table, seat: Seat, player: Player | null): Table {
  return { ...table, players: table.players.with(seat, player) };
}

export function withSeats(table: Table, seats: readonly Seat[], changes: Partial<Player>): Table {
  const players = table.players.map((player, seat) =>
    player && seats.includes(seat) ? { ...player, ...changes } : player,
  );
  return { ...table, players };
}
