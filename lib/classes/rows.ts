/** Reading an activity and its pupils. Whoever calls these has already decided who may see them. */
import { and, asc, eq, gt, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { withDb } from '@/db';
import type { Database } from '@/db/connection';
import { activities, pupils, pupilSeats } from '@/db/schema';
import { DAY_MS } from '@/lib/days';
import { sendNotice } from '@/lib/live/notices';
import { plainText, visibleText } from '@/lib/names';
import { type Activity, CLASS_LIMITS, type GameChoice, type Place, type Pupil } from './types';

export type ActivityRow = typeof activities.$inferSelect;
export type PupilRow = typeof pupils.$inferSelect;

/** The kind of source that an activity is to its tables, and so the topic on which they tell of each move. */
export const SOURCE = 'class';
/** The topic of every other change to an activity. */
export const NEWS = 'class-news';

export const isId = (id: unknown): id is string => z.uuid().safeParse(id).success;

export function tellNews(activityId: string): void {
  sendNotice(NEWS, activityId);
}

export function phaseOf({ startedAt, endsAt }: ActivityRow): Activity['phase'] {
  if (endsAt.getTime() <= Date.now()) return 'ended';
  return startedAt ? 'running' : 'waiting';
}

/** An activity that ended before this is gone to everyone, even before the sweep comes by. */
export const keptSince = (): Date => new Date(Date.now() - CLASS_LIMITS.keptDays * DAY_MS);
export const isKept = (): SQL => gt(activities.endsAt, keptSince());

/** Beside a row of `activities`: the latest open activity that has since been made for the same class. */
export const NEXT_ID = sql<string | null>`(
  select later.id from ${activities} as later
  where later.class_id = ${activities.classId} and later.created_at > ${activities.createdAt} and later.ends_at > now()
  order by later.created_at desc limit 1
)`;

export function placeOf(activity: ActivityRow, pupil: PupilRow, games: number, nextId: string | null): Place {
  return { phase: phaseOf(activity), name: pupil.name, games, isWaiting: pupil.waitingSince !== null, nextId };
}

export function activityOf(row: ActivityRow): Activity {
  const { id, classId, className, code, deckTitle, isPaired, isHomework, usesNicknames, isDoorClosed } = row;
  return {
    ...({ kind: row.kind, options: row.options } as GameChoice),
    ...{ id, classId, className, code, deckTitle, isPaired, isHomework, usesNicknames, isDoorClosed },
    isOwnDeck: row.ownDeckId !== null,
    phase: phaseOf(row),
    createdAt: row.createdAt.getTime(),
    endsAt: row.endsAt.getTime(),
  };
}

/** Runs `work` in a transaction that holds the activity's row, so that pairings take turns. */
export function holding<Value>(
  activityId: string,
  work: (tx: Database, activity: ActivityRow) => Promise<Value>,
): Promise<Value | null> {
  return withDb((db) =>
    db.transaction(async (tx) => {
      const [activity] = await tx.select().from(activities).where(eq(activities.id, activityId)).for('no key update');
      return activity ? work(tx, activity) : null;
    }),
  );
}

/** Some of the pupils of all a class's activities, in the order of joining. */
export async function rowsInClass(classId: string, which: SQL): Promise<PupilRow[]> {
  const rows = await withDb((db) =>
    db
      .select({ pupil: pupils })
      .from(pupils)
      .innerJoin(activities, eq(activities.id, pupils.activityId))
      .where(and(eq(activities.classId, classId), which))
      .orderBy(asc(pupils.joinedAt)),
  );
  return rows.map(({ pupil }) => pupil);
}

/** The same child in every activity of the class, this one included. */
export function rowsOfChild({ classId }: ActivityRow, { childId }: PupilRow): Promise<PupilRow[]> {
  return rowsInClass(classId, eq(pupils.childId, childId));
}

/** Equal for a name however it was typed: with or without its capital and its accents. */
export function keyOfName(name: string): string {
  return plainText(visibleText(name));
}

/** For names in the order of arrival: Ana, Bo, Ana (2). */
export function labelsOf(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const key = keyOfName(name);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** In the order of arrival, each with the seats that they have had. */
export async function listPupils(activityId: string): Promise<Pupil[]> {
  const rows = await withDb((db) =>
    db
      .select({ pupil: pupils, tableId: pupilSeats.tableId, seat: pupilSeats.seat })
      .from(pupils)
      .leftJoin(pupilSeats, eq(pupilSeats.pupilId, pupils.id))
      .where(eq(pupils.activityId, activityId))
      .orderBy(asc(pupils.number), asc(pupilSeats.round)),
  );
  const found = [...new Map(rows.map(({ pupil }) => [pupil.id, pupil])).values()];
  const labels = labelsOf(found.map(({ name }) => name));
  return found.map(({ id, childId, name, joinedAt }, index) => ({
    ...{ id, childId, name, label: labels[index] },
    joinedAt: joinedAt?.getTime() ?? null,
    seats: rows.flatMap(({ pupil, tableId, seat }) =>
      pupil.id === id && tableId !== null && seat !== null ? { tableId, seat } : [],
    ),
  }));
}
