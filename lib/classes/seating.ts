/** Who plays whom. Parties are settled in one transaction, and whoever of a party looks first opens its table. */
import { randomUUID } from 'node:crypto';
import { and, asc, desc, eq, inArray, isNotNull, lt, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { activities, pupils, pupilSeats } from '@/db/schema';
import { prepared } from '@/db/statement';
import type { GameTypes, Stored } from '@/lib/games/game';
import { makeRandom } from '@/lib/games/random';
import type { Terms } from '@/lib/games/table';
import { entryOf } from '@/lib/registry';
import { loadKit } from '@/lib/store/load-table';
import { upgrade } from '@/lib/tables/advance';
import { loadFresh } from '@/lib/tables/commit';
import { openTable, termsFor } from '@/lib/tables/open';
import type { Sitter } from '@/lib/tables/seats';
import { optionsOfRound } from './activities';
import { type ActivityRow, holding, phaseOf, SOURCE, tellNews } from './rows';
import { NOBODY } from './seats';

/** How long a latecomer, or a pupil who wants another game, waits for a classmate before playing the computer. */
export const PARTNER_WAIT_MS = 15_000;

const PRIVATE: Partial<Terms> = {
  whoMaySit: 'participants',
  whoMayWatch: 'participants',
  playAgain: 'never',
  isKept: true,
};

/** Homework has nobody to wait for, so there a pair is a pupil and the computer. */
const pairsClassmates = ({ isPaired, isHomework }: ActivityRow): boolean => isPaired && !isHomework;

/**
 * Gives a party to everyone who wants a game and needn't wait longer. Who has a device is paired at random.
 * An activity starts in the same transaction, so that nobody finds it running and themselves without a partner.
 */
export async function formParties(activityId: string, { startsUntil }: { startsUntil?: Date } = {}): Promise<void> {
  const hasFormed = await holding(activityId, async (tx, activity) => {
    const isStart = startsUntil !== undefined;
    if (phaseOf(activity) !== (isStart ? 'waiting' : 'running')) return false;
    const times = { startedAt: new Date(), endsAt: startsUntil };
    if (isStart) await tx.update(activities).set(times).where(eq(activities.id, activityId));
    const waiting = await tx
      .select({
        id: pupils.id,
        since: pupils.waitingSince,
        round: tx.$count(pupilSeats, eq(pupilSeats.pupilId, pupils.id)),
      })
      .from(pupils)
      .where(and(eq(pupils.activityId, activityId), isNotNull(pupils.waitingSince), isNotNull(pupils.pass)));
    const size = pairsClassmates(activity) ? 2 : 1;
    const drawn = makeRandom(randomUUID(), 'partners').shuffle(waiting);
    const seats = Array.from({ length: Math.ceil(drawn.length / size) }, (_, n) =>
      drawn.slice(n * size, (n + 1) * size),
    )
      .filter((party) => isStart || party.length === size || Date.now() - Number(party[0].since) >= PARTNER_WAIT_MS)
      .flatMap((members) => {
        const party = randomUUID();
        return members.map(({ id, round }, seat) => ({ pupilId: id, round, party, seat }));
      });
    if (seats.length === 0) return false;
    const seated = seats.map(({ pupilId }) => pupilId);
    await tx.insert(pupilSeats).values(seats);
    await tx.update(pupils).set({ waitingSince: null }).where(inArray(pupils.id, seated));
    return true;
  });
  if (hasFormed) tellNews(activityId);
}

/** What a pupil's last game left, so that the next brings other cards and asks again what was missed. */
async function lastGameOf(pupilId: string, round: number): Promise<Stored<GameTypes> | undefined> {
  const [last] = await withDb((db) =>
    db
      .select({ tableId: pupilSeats.tableId })
      .from(pupilSeats)
      .where(and(eq(pupilSeats.pupilId, pupilId), lt(pupilSeats.round, round)))
      .orderBy(desc(pupilSeats.round))
      .limit(1),
  );
  const table = last?.tableId ? (await loadFresh(last.tableId))?.table : undefined;
  return table && upgrade(table, await loadKit(table.id), table.state);
}

const isOfParty = eq(pupilSeats.party, sql.placeholder('party'));

const selectMembers = prepared((db) =>
  db
    .select({ id: pupils.id, name: pupils.name, pass: pupils.pass, seat: pupilSeats.seat, round: pupilSeats.round })
    .from(pupilSeats)
    .innerJoin(pupils, eq(pupils.id, pupilSeats.pupilId))
    .where(isOfParty)
    .orderBy(asc(pupilSeats.seat)),
);

const storeTableId = prepared((db) =>
  db
    .update(pupilSeats)
    .set({ tableId: sql`${sql.placeholder('tableId')}` })
    .where(isOfParty),
);

/** Opens a party's table, or finds it open. Null if the deck can't be dealt. */
export async function openFor(activity: ActivityRow, party: string): Promise<string | null> {
  const members = await selectMembers({ party });
  if (members.length === 0) return null;
  const seats = Array.from({ length: activity.isPaired ? 2 : 1 }, (_, seat): Sitter => {
    const member = members.find((one) => one.seat === seat);
    return member ? { guestId: member.pass ?? NOBODY, name: member.name } : { bot: 'easy' };
  });
  // Where one of a pair is on their first game, it is the class's first deal for both.
  const { id, round } = members.find((member) => member.round === 0) ?? members[0];
  const opened = await openTable({
    key: party,
    source: { kind: SOURCE, id: activity.id },
    kind: activity.kind,
    options: await optionsOfRound(activity, round),
    terms: { ...termsFor(entryOf(activity.kind).game.seating), ...PRIVATE },
    seats,
    round,
    previous: round > 0 ? await lastGameOf(id, round) : undefined,
  });
  if ('refusal' in opened) return null;
  await storeTableId({ party, tableId: opened.tableId });
  tellNews(activity.id);
  return opened.tableId;
}
