import { sql } from 'drizzle-orm';
import { getDb } from '@/db';
import { allow, LIMITS, refund } from '@/lib/accounts/rate-limit';

const GUARD = 'sign-in-failures-by-mail';
const { count } = LIMITS[GUARD];
const useTimes = (times, who) => Promise.all(Array.from({ length: times }, () => allow(GUARD, who)));

test('uses made all at once get exactly the limit, and nobody else is held up', async () => {
  expect((await useTimes(count + 5, 'ana')).filter(Boolean)).toHaveLength(count);
  expect(await allow(GUARD, 'bea')).toBe(true);
});

test('a refunded use does not count', async () => {
  await useTimes(count, 'carla');
  await refund(GUARD, 'carla');
  expect(await allow(GUARD, 'carla')).toBe(true);
  expect(await allow(GUARD, 'carla')).toBe(false);
});

test('the count starts again when its window is over', async () => {
  await useTimes(count + 1, 'dora');
  await (await getDb()).execute(sql`update rate_limits set resets_at = now() - interval '1 second'`);
  expect((await useTimes(count + 1, 'dora')).filter(Boolean)).toHaveLength(count);
});
