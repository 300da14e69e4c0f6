/** Getting in: a code, a name, and a secret by which the device is known from then on. */
import { hash, randomBytes, randomUUID } from 'node:crypto';
import { and, eq, getTableColumns, gt, inArray, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { withDb } from '@/db';
import { pick } from '@/db/columns';
import { activities, pupils } from '@/db/schema';
import { prepared } from '@/db/statement';
import { allow } from '@/lib/accounts/rate-limit';
import { refuse, type Refused } from '@/lib/games/game';
import { MAX_NAME_LENGTH } from '@/lib/games/table';
import type { Locale } from '@/lib/i18n/locales';
import { tidyTyped } from '@/lib/names';
import { parseCode } from './code';
import { makeNickname } from './nicknames';
import { type ActivityRow, keyOfName, type PupilRow, rowsInClass, rowsOfChild, tellNews } from './rows';
import { releasePupils, updateSeats } from './seats';
import { CLASS_LIMITS, type JoinRefusal } from './types';

/** What a device holds for one activity. */
export interface Ticket {
  readonly activityId: string;
  readonly secret: string;
}

export interface Device {
  readonly address: string;
  readonly tickets: readonly Ticket[];
}

/** A guest's id is in hex, so no guest's cookie can stand for a pass and reach a class's table by the ordinary routes. */
export const passOf = ({ secret }: Ticket): string => hash('sha256', secret, 'base64url');

const newTicket = (activityId: string): Ticket => ({ activityId, secret: randomBytes(16).toString('base64url') });

interface Door {
  readonly activity: ActivityRow;
  /** The pupil whose own code it is, for moving to another device. */
  readonly moving: PupilRow | null;
  /** Whom this device is in each activity of this class. */
  readonly known: readonly PupilRow[];
}

const [CODE, NOW] = ['code', 'now'].map(sql.placeholder);

/** A code is an activity's, or one pupil's. */
const selectByCode = prepared((db) => {
  const isHers = and(eq(pupils.moveCode, CODE), gt(pupils.moveCodeUntil, NOW));
  const ofPupil = db.select({ id: pupils.activityId }).from(pupils).where(isHers);
  return db
    .select({ activity: activities, moving: pupils })
    .from(activities)
    .leftJoin(pupils, and(eq(pupils.activityId, activities.id), isHers))
    .where(and(or(eq(activities.code, CODE), eq(activities.id, ofPupil)), gt(activities.endsAt, NOW)));
});

/** The pupils of one class that a device holds tickets for, the latest last. */
export async function pupilsOn({ tickets }: Pick<Device, 'tickets'>, classId: string): Promise<PupilRow[]> {
  return tickets.length === 0 ? [] : rowsInClass(classId, inArray(pupils.pass, tickets.map(passOf)));
}

/** Only wrong codes count against an address. Past its limit a right one is refused too, or guessing would go on. */
export async function findDoor(device: Device, typed: string): Promise<Door | Refused<JoinRefusal>> {
  const code = parseCode(typed);
  if (!code) return refuse('bad-code');
  const found = (await selectByCode({ code, now: new Date().toISOString() })).at(0);
  if (!(await allow('wrong-codes-by-address', device.address, { isFree: found !== undefined }))) {
    return refuse('too-many-tries');
  }
  return found ? { ...found, known: await pupilsOn(device, found.activity.classId) } : refuse('unknown-code');
}

export function lastKnown({ activity, known }: Door): PupilRow | undefined {
  return known.find(({ activityId }) => activityId === activity.id) ?? known.at(-1);
}

export function parseName(typed: string): string | Refused<'name-missing' | 'name-too-long'> {
  const name = tidyTyped(typed);
  if (!name) return refuse('name-missing');
  return [...name].length > MAX_NAME_LENGTH ? refuse('name-too-long') : name;
}

const joinRequest = z.object({ code: z.string(), name: z.string().default(''), isReturning: z.boolean().optional() });

/** The code works once, and every device that the child had in this class loses its place. */
async function moveHere({ activity, known }: Door, pupil: PupilRow): Promise<Ticket | Refused<JoinRefusal>> {
  const ticket = newTicket(activity.id);
  const now = new Date();
  const arrival = pupil.joinedAt ? {} : { joinedAt: now, waitingSince: now };
  const [moved] = await withDb((db) =>
    db
      .update(pupils)
      .set({ pass: passOf(ticket), moveCode: null, moveCodeUntil: null, ...arrival })
      .where(and(eq(pupils.id, pupil.id), eq(pupils.moveCode, pupil.moveCode ?? '')))
      .returning(),
  );
  if (!moved) return refuse('unknown-code');
  await updateSeats(moved);
  const elsewhere = await rowsOfChild(activity, pupil);
  await releasePupils([...known, ...elsewhere].filter(({ id }) => id !== pupil.id));
  tellNews(activity.id);
  return ticket;
}

const selectPresent = prepared((db) =>
  db
    .select({
      isDoorClosed: activities.isDoorClosed,
      pupil: pick(getTableColumns(pupils), 'id', 'childId', 'number', 'name', 'joinedAt'),
    })
    .from(activities)
    .leftJoin(pupils, eq(pupils.activityId, activities.id))
    .where(eq(activities.id, sql.placeholder('activityId')))
    .orderBy(pupils.number),
);

const ARRIVAL = { pass: sql`${sql.placeholder('pass')}`, joinedAt: sql`${NOW}`, waitingSince: sql`${NOW}` };

const takeKeptPlace = prepared((db) =>
  db
    .update(pupils)
    .set(ARRIVAL)
    .where(and(eq(pupils.id, sql.placeholder('id')), isNull(pupils.joinedAt)))
    .returning({ id: pupils.id }),
);

const takeNewPlace = prepared((db) => {
  const [activityId, childId, name, number] = ['activityId', 'childId', 'name', 'number'].map(sql.placeholder);
  return db
    .insert(pupils)
    .values({ activityId, childId, name, number, ...ARRIVAL })
    .onConflictDoNothing({ target: [pupils.activityId, pupils.number] })
    .returning({ id: pupils.id });
});

/**
 * Takes the place that was kept for this child, or for this name, or else a new one. Whoever loses a place to a
 * classmate looks again. Taking turns under a lock would leave a school's arrivals holding every connection.
 */
export async function enter(
  activityId: string,
  who: { readonly childId?: string; readonly name: string | null },
  locale: Locale,
): Promise<Ticket | Refused<JoinRefusal>> {
  const rows = await selectPresent({ activityId });
  if (rows.length === 0) return refuse('unknown-code');
  if (rows[0].isDoorClosed) return refuse('door-closed');
  const present = rows.flatMap(({ pupil }) => pupil ?? []);
  const expected = present.filter(({ joinedAt }) => joinedAt === null);
  const kept =
    expected.find(({ childId }) => childId === who.childId) ??
    expected.find(({ name }) => who.name !== null && keyOfName(name) === keyOfName(who.name));
  if (!kept && present.length >= CLASS_LIMITS.pupils) return refuse('class-full');

  const ticket = newTicket(activityId);
  const arrival = { pass: passOf(ticket), now: new Date().toISOString() };
  const names = present.map(({ name }) => name);
  // One who came after the class was copied is still the same child, unless someone has typed their way to that place.
  const ownId = present.some(({ childId }) => childId === who.childId) ? undefined : who.childId;
  const taken = await (kept
    ? takeKeptPlace({ ...arrival, id: kept.id })
    : takeNewPlace({
        ...arrival,
        activityId,
        childId: ownId ?? randomUUID(),
        name: who.name ?? makeNickname(locale, names),
        number: (present.at(-1)?.number ?? 0) + 1,
      }));
  if (taken.length === 0) return enter(activityId, who, locale);
  tellNews(activityId);
  return ticket;
}

/** A device that has been in this class is first asked whose it is now. The locale is for a nickname. */
export async function join(
  device: Device,
  input: unknown,
  locale: Locale,
): Promise<Ticket | { known: string } | Refused<JoinRefusal>> {
  const { data: request } = joinRequest.safeParse(input);
  if (!request) return refuse('bad-code');
  const door = await findDoor(device, request.code);
  if ('refusal' in door) return door;
  const { activity, moving, known } = door;
  if (moving) return moveHere(door, moving);

  const last = lastKnown(door);
  if (last && request.isReturning === undefined) return { known: last.name };
  if (last && request.isReturning) {
    const held = device.tickets.find((ticket) => ticket.activityId === activity.id && passOf(ticket) === last.pass);
    return held ?? enter(activity.id, last, locale);
  }
  const name = activity.usesNicknames ? null : parseName(request.name);
  if (name !== null && typeof name !== 'string') return name;
  const ticket = await enter(activity.id, { name }, locale);
  // The device has passed to another child.
  if (!('refusal' in ticket)) await releasePupils(known);
  return ticket;
}
