import { hash, randomBytes } from 'node:crypto';
import type { Claim } from '@/lib/accounts/caller';
import { allow } from '@/lib/accounts/rate-limit';
import { refuse, type Refused, type Seating } from '@/lib/games/game';
import type { CreateAnswer, SeatRequest, Settings, TableRefusal } from '@/lib/games/table';
import { insertTable } from '@/lib/store/save-table';
import type { NewTable, Table } from '@/lib/store/table';
import { commanded, dealtIfReady } from './advance';
import { completed } from './commit';
import { createRequest } from './requests';
import { callerOf, newBot, newPerson } from './seats';
import { entryFor, entryOf } from './shelf';

type Plan = Pick<Table, 'kind' | 'options' | 'settings' | 'players' | 'host' | 'round'>;

/** Gives a planned table its id, seed and cards, and deals if every seat is ready. */
export async function prepareTable(
  plan: Plan,
  creation: string,
  address: string,
): Promise<NewTable | Refused<TableRefusal>> {
  if (!(await allow('tables-by-address', address))) return refuse('too-many-requests');
  const entry = entryOf(plan.kind);
  const resolved = await entry.resolveKit(plan.options);
  if (!resolved) return refuse('kit-unavailable');
  const blank: Table = {
    ...plan,
    id: randomBytes(12).toString('hex'),
    seed: randomBytes(32).toString('hex'),
    kit: resolved.kit,
    version: 0,
    status: 'waiting',
    deadline: null,
    successor: null,
    state: null,
    recent: [],
    presence: [],
  };
  return {
    ...completed(blank, dealtIfReady(commanded(blank, 'create', plan.host))),
    creation: hash('sha256', creation, 'base64url'),
    kit: resolved.kit,
    ownDeckId: resolved.ownDeckId ?? null,
    rulesVersion: entry.game.rulesVersion,
    isCompetitive: entry.game.seating.isCompetitive,
  };
}

function fits(seats: readonly SeatRequest[], { minSeats, maxSeats, sharesScreen }: Seating): boolean {
  const own = seats.filter(({ who }) => who === 'me').length;
  return seats.length >= minSeats && seats.length <= maxSeats && seats[0].who === 'me' && (own === 1 || sharesScreen);
}

function settingsFor({ isCompetitive }: Seating, chosen: Partial<Settings> = {}): Settings {
  const pace = chosen.pace ?? 'normal';
  if (!isCompetitive) return { isListed: false, clock: 0, pace, startsItself: true };
  const isListed = chosen.isListed ?? false;
  return { isListed, clock: chosen.clock ?? (isListed ? 60 : 0), pace, startsItself: chosen.startsItself ?? false };
}

export async function create(claim: Claim, input: unknown): Promise<CreateAnswer> {
  const { data: request } = createRequest.safeParse(input);
  const entry = request && entryFor(request.kind);
  const options = entry?.game.optionsSchema.safeParse(request?.options);
  if (!request || !entry || !options?.success || !fits(request.seats, entry.game.seating)) return refuse('bad-request');

  const { seating } = entry.game;
  const caller = await callerOf(claim);
  const creator = caller.userId ?? (seating.isCompetitive ? null : caller.guestId);
  if (!creator) return refuse('sign-in-needed');

  const players = request.seats.map((seat) => {
    if (seat.who === 'nobody') return null;
    return seat.who === 'bot' ? newBot(seat.level) : newPerson(request, caller, seat.name);
  });
  const settings = settingsFor(seating, request.settings);
  const plan = { kind: request.kind, options: options.data, settings, players, host: 0, round: 0 };
  const prepared = await prepareTable(plan, `${creator}:${request.moveId}`, claim.address);
  return 'refusal' in prepared ? prepared : { tableId: await insertTable(prepared, entry.codec) };
}
