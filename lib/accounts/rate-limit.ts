import { hash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { rateLimits } from '@/db/schema';

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** Limits by address leave room for a class of 35 behind one router. */
export const LIMITS = {
  'sign-in-failures-by-mail': { count: 10, seconds: 10 * MINUTE },
  'sign-in-failures-by-address': { count: 400, seconds: 10 * MINUTE },
  'sign-ups-by-address': { count: 200, seconds: HOUR },
  'tables-by-person': { count: 300, seconds: HOUR },
  'tables-by-address': { count: 3000, seconds: HOUR },
  'saves-by-user': { count: 300, seconds: MINUTE },
  'uploads-by-user': { count: 600, seconds: HOUR },
  'streams-by-address': { count: 1200, seconds: MINUTE },
} as const;
export type Guard = keyof typeof LIMITS;

/** Hashed, so that the table holds no email or network address. */
const keyOf = (guard: Guard, who: string): string => `${guard}:${hash('sha256', who, 'base64url')}`;

/** Counts one use, and says whether it is within the limit. */
export async function allow(guard: Guard, who: string): Promise<boolean> {
  const { count, seconds } = LIMITS[guard];
  const resetsAt = sql`now() + ${seconds} * interval '1 second'`;
  const isOver = sql`${rateLimits.resetsAt} <= now()`;
  const [used] = await withDb((db) =>
    db
      .insert(rateLimits)
      .values({ key: keyOf(guard, who), count: 1, resetsAt })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`case when ${isOver} then 1 else ${rateLimits.count} + 1 end`,
          resetsAt: sql`case when ${isOver} then ${resetsAt} else ${rateLimits.resetsAt} end`,
        },
      })
      .returning({ count: rateLimits.count }),
  );
  return used.count <= count;
}

/** Takes one use back. A sign-in is counted before it is tried, so that parallel guesses can't slip past the limit. */
export async function refund(guard: Guard, who: string): Promise<void> {
  await withDb((db) =>
    db
      .update(rateLimits)
      .set({ count: sql`greatest(${rateLimits.count} - 1, 0)` })
      .where(eq(rateLimits.key, keyOf(guard, who))),
  );
}

/** Starts the count afresh. */
export async function forget(guard: Guard, who: string): Promise<void> {
  await withDb((db) => db.delete(rateLimits).where(eq(rateLimits.key, keyOf(guard, who))));
}
