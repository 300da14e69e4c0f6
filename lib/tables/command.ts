import type { Claim } from '@/lib/accounts/caller';
import { refuse } from '@/lib/games/game';
import { type Answer, type Command, MAX_VERSION } from '@/lib/games/table';
import type { Table } from '@/lib/store/table';
import type { Decision } from './advance';
import { again, declineAgain } from './again';
import { answerFor, refusedOutright } from './answer';
import { change } from './commit';
import { handOver, hold, takeBack } from './holding';
import { commandRequest } from './requests';
import { type Caller, callerOf, maySee, seatsOf } from './seats';
import { addBot, addSalt, freeSeat, join, leaveRoom, start } from './waiting-room';

function decideCommand(table: Table, caller: Caller, asked: Command, address: string): Decision | Promise<Decision> {
  if (!maySee(table, caller)) return refuse('sign-in-needed');
  if (table.version >= MAX_VERSION) return refuse('too-long');
  if (asked.type === 'join') return join(table, caller, asked);
  const seats = seatsOf(table, caller);
  if (seats.length === 0) return refuse('not-seated');
  const [seat] = seats;
  switch (asked.type) {
    case 'salt':
      return addSalt(table, seat, asked.salt);
    case 'leave':
      return table.status === 'waiting' ? leaveRoom(table, seats) : hold(table, 'leave', seat, seat);
    case 'add-bot':
      return addBot(table, seat, asked.seat, asked.level);
    case 'free-seat':
      return freeSeat(table, seat, asked.seat);
    case 'start':
      return start(table, seat);
    case 'take-back':
      return takeBack(table, seat);
    case 'hand-over':
      return handOver(table, seat, asked.seat);
    case 'again':
      return again(table, caller, address);
    case 'decline-again':
      return declineAgain(table, seat);
  }
}

/** Carries out what a person asks of the table itself, by the same path as a move. */
export async function command(claim: Claim, input: unknown): Promise<Answer> {
  const { data: request, success } = commandRequest.safeParse(input);
  if (!success) return refusedOutright('bad-request');
  const caller = await callerOf(claim);
  const decide = (table: Table): ReturnType<typeof decideCommand> =>
    decideCommand(table, caller, request.command, claim.address);
  return answerFor(caller, await change(request.tableId, decide, request.moveId));
}
