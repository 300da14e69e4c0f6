import type { Claim } from '@/lib/accounts/caller';
import { refuse } from '@/lib/games/game';
import { type Answer, MAX_VERSION, type MoveRequest } from '@/lib/games/table';
import type { Table } from '@/lib/store/table';
import { type Decision, moved } from './advance';
import { answerFor, refusedOutright } from './answer';
import { change, changeKnown } from './commit';
import { moveRequest } from './requests';
import { type Caller, callerOf, seatsOf, withSeats } from './seats';
import { entryOf } from './shelf';

function decideMove(table: Table, caller: Caller, request: MoveRequest): Decision {
  const { game } = entryOf(table.kind);
  const seats = seatsOf(table, caller);
  if (seats.length === 0) return refuse('not-seated');
  if (table.version >= MAX_VERSION) return refuse('too-long');
  if (table.status !== 'started') return refuse(table.status === 'waiting' ? 'not-started' : 'game-over');
  const { data: move, success } = game.moveSchema.safeParse(request.move);
  if (!success) return refuse('bad-request');

  const turn = game.turn(table.state);
  const seat = seats.includes(turn.seat) ? turn.seat : seats[0];
  if (!game.isFreeMove?.(move)) {
    if (request.turn !== turn.count) return refuse('turn-over');
    if (seat !== turn.seat) return refuse('not-your-turn');
  }
  if (table.players[seat]?.isHeld) return refuse('seat-held');
  const decision = moved(table, seat, move);
  // Only a turn finished in time forgives a missed one, or a player could draw and then stall, for ever.
  if ('refusal' in decision || game.turn(decision.table.state).count === turn.count) return decision;
  return { ...decision, table: withSeats(decision.table, [seat], { missedTurns: 0 }) };
}

/** Plays one move for whoever is calling. */
export async function play(claim: Claim, input: unknown): Promise<Answer> {
  const { data: request, success } = moveRequest.safeParse(input);
  if (!success) return refusedOutright('bad-request');
  const { tableId, moveId } = request;

  // The usual move takes one statement, which checks the claimed session as it writes.
  const claimed = { userId: claim.session?.userId ?? null, guestId: claim.guestId, name: '' };
  const table = await changeKnown(tableId, (known) => decideMove(known, claimed, request), moveId, claim.session);
  if (table) return answerFor(claimed, { table, refusal: null });

  const caller = await callerOf(claim);
  return answerFor(caller, await change(tableId, (fresh) => decideMove(fresh, caller, request), moveId));
}
