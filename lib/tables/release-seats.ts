import type { Table } from '@/lib/store/table';
import { forgetPlayer, listOpenTablesOf } from '@/lib/store/table-lists';
import { commanded, type Decision } from './advance';
import { change } from './commit';
import { isPerson, newBot, seatsOf, withSeats } from './seats';
import { leaveRoom } from './waiting-room';

function release(table: Table, userId: string): Decision {
  const seats = seatsOf(table, { userId, guestId: null, name: '' });
  if (seats.length === 0) return null;
  if (table.status === 'waiting') return leaveRoom(table, seats);
  if (table.status !== 'started') return null;
  // The salt stays, because the others need it to verify the deal.
  const released = withSeats(table, seats, { ...newBot('normal'), salt: table.players[seats[0]]?.salt ?? null });
  const status = released.players.some(isPerson) ? 'started' : 'closed';
  return commanded({ ...released, status }, 'release', seats[0], { type: 'left', seat: seats[0] });
}

/** Before an account is deleted: bots take its seats, and its name leaves every game. The games stay whole. */
export async function releaseSeats(userId: string): Promise<void> {
  for (const id of await listOpenTablesOf(userId)) await change(id, (table) => release(table, userId));
  await forgetPlayer(userId);
}
