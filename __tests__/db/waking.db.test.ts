import { startRelay } from '@/__tests__/support/relay';
import { connectToPostgres } from '@/db/postgres';
import { rateLimits } from '@/db/schema';
import { watchForWaking } from '@/db/waking';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['in which nothing ran is a sleep', 0, 1],
  ['of hard work is not', 59_500, 0],
])('a minute %s', (_what, workedMs, wakings) => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
  const cpu = jest.spyOn(process, 'cpuUsage').mockReturnValue({ user: 0, system: 0 });
  const onWaking = jest.fn();
  const { check, stop } = watchForWaking(onWaking);
  clock.mockReturnValue(60_000);
  cpu.mockReturnValue({ user: workedMs * 1000, system: 0 });
  check();
  check();
  stop();
  expect(onWaking).toHaveBeenCalledTimes(wakings);
});

/** Nothing runs meanwhile, and the next line runs before any timer or socket is heard from. */
const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);

// The embedded database has no connections to lose.
if (globalThis.POSTGRES_SERVER) {
  describe.each(['reset', 'silence'])('on waking to connections cut by %s', (how) => {
    test.each([
      ['a statement', ({ query }) => query('select 1', [])],
      ['a transaction', ({ transaction }) => transaction((query) => query('select 1', []))],
      ['a built query', ({ db }) => db.select().from(rateLimits)],
    ])('%s succeeds at the first try, and the listener can be had again', async (_what, ask) => {
      const relay = await startRelay(process.env.DATABASE_URL);
      const connection = await connectToPostgres(relay.url, null);
      try {
        const onDropped = jest.fn();
        await connection.listen('news', jest.fn(), jest.fn(), onDropped);
        // Fills the pool.
        await Promise.all(Array.from({ length: 12 }, () => connection.query('select pg_sleep(0.05)', [])));
        relay.cut(how);
        sleep();
        await ask(connection);
        expect(onDropped).toHaveBeenCalledTimes(1);

        const onNotice = jest.fn();
        const heard = new Promise((resolve) => onNotice.mockImplementation(resolve));
        await connection.listen('news', onNotice, jest.fn(), onDropped);
        await connection.query(`select pg_notify('news', 'awake')`, []);
        expect(await heard).toBe('awake');
      } finally {
        await connection.close();
        relay.remove();
      }
    });
  });
}
