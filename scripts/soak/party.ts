import { randomUUID } from 'node:crypto';
import type { Command, CreateAnswer, CreateRequest, SeatRequest } from '@/lib/games/table';
import { createTable, sendCommand } from '../harness/actions';
import type { Person } from '../harness/people';
import { newAccount } from './ledger';
import { Player } from './player';
import { persist, type Run } from './run';

/** The request is sent twice at once, and must make one table. */
async function openRoom(run: Run, people: readonly Person[]): Promise<string | null> {
  const seats = [0, 1, 2, 3].map((seat): SeatRequest =>
    seat < people.length ? { who: seat === 0 ? 'me' : 'nobody' } : { who: 'bot', level: 'normal' },
  );
  const request: CreateRequest = {
    moveId: randomUUID(),
    kind: 'rummy',
    options: {},
    seats,
    settings: { pace: 'fast' },
  };
  const create = (): Promise<CreateAnswer | null> => persist(run, (site) => createTable(site, people[0], request));
  const [first, second] = await Promise.all([create(), create()]);
  if (!first || !second) return null;
  if ('refusal' in first) throw new Error(`A new table was refused: ${first.refusal}`);
  if ('refusal' in second || first.tableId !== second.tableId) throw new Error('One request made two tables');
  return first.tableId;
}

/** Gives the seat that the person has afterwards, or null once the run is over. */
async function ask(run: Run, person: Person, tableId: string, command: Command): Promise<number | null> {
  const request = { tableId, moveId: randomUUID(), command };
  const answer = await persist(run, (site) => sendCommand(site, person, request));
  if (answer?.refusal) throw new Error(`${command.type} was refused at table ${tableId}: ${answer.refusal}`);
  return answer?.table?.mine[0] ?? null;
}

/** The same people play one game after another, with bots in any seats left over, until the run is over. */
export async function playGames(run: Run, people: readonly Person[]): Promise<void> {
  for (let tableId = await openRoom(run, people); tableId; tableId = await openRoom(run, people)) {
    const id = tableId;
    const account = newAccount();
    run.ledger.set(id, account);
    const seats = await Promise.all(people.map((person) => ask(run, person, id, { type: 'join' })));
    await ask(run, people[0], id, { type: 'start' });
    await Promise.all(
      seats.map((seat, index) => seat !== null && new Player(run, people[index], seat, id, account).play()),
    );
    if (!run.signal.aborted) run.counts.finishedGames++;
  }
}
