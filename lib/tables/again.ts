/** Restart, Play again and Rematch are one thing: a table's single successor, with a new seed. */
import { refuse, type Seat } from '@/lib/games/game';
import type { Table } from '@/lib/store/table';
import { commanded, type Decision, type Draft } from './advance';
import { change } from './commit';
import { prepareTable } from './create';
import { type Caller, isCompetitive, isPerson, seatedAgain, seatsOf, withSeats } from './seats';
import { join } from './waiting-room';

async function withSuccessor(asked: Draft, players: Table['players'], host: Seat, address: string): Promise<Decision> {
  const { id, kind, options, settings, round, status } = asked.table;
  const plan = { kind, options, players, host, round: round + 1 };
  const successor = await prepareTable(
    { ...plan, settings: { ...settings, isListed: false, startsItself: true } },
    `after:${id}:${asked.table.version}`,
    address,
  );
  if ('refusal' in successor) return successor;
  const table: Table = {
    ...asked.table,
    successor: successor.table.id,
    status: status === 'started' ? 'closed' : status,
  };
  return { ...asked, table, successor };
}

/** The first to ask opens the new room, with the same bots. The others join it as they accept. */
async function rematch(asked: Draft, caller: Caller, seat: Seat, address: string): Promise<Decision> {
  const { status, successor, players } = asked.table;
  if (status !== 'finished') return refuse(status === 'closed' ? 'game-over' : 'not-finished');
  if (!successor) {
    const staying = players.map((player, index) =>
      player && (player.bot || index === seat) ? seatedAgain(player) : null,
    );
    return withSuccessor(asked, staying, seat, address);
  }
  const { refusal } = await change(successor, (next) => join(next, caller, { type: 'join' }));
  return refusal ? refuse(refusal) : asked;
}

export async function again(table: Table, caller: Caller, address: string): Promise<Decision> {
  const seats = seatsOf(table, caller);
  const asked = commanded(withSeats(table, seats, { wantsAgain: true }), 'again', seats[0]);
  if (isCompetitive(table)) return rematch(asked, caller, seats[0], address);
  if (table.state === null) return refuse('not-started');
  if (table.successor) return null;

  const people = asked.table.players.filter(isPerson).filter(({ userId, guestId }) => userId ?? guestId);
  if (!people.every(({ wantsAgain }) => wantsAgain)) return asked;
  const players = table.players.map((player) => player && seatedAgain(player));
  return withSuccessor(asked, players, table.host, address);
}

export function declineAgain(table: Table, seat: Seat): Decision {
  if (table.successor || !table.players.some((player) => player?.wantsAgain)) return null;
  const declined = withSeats(table, [...table.players.keys()], { wantsAgain: false });
  return commanded(declined, 'decline-again', seat, { type: 'declined', seat });
}
