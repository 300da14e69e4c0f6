import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { move, newGuest, openFor, query, send } from '@/__tests__/support/tables';
import { getConnection } from '@/db';
import { play } from '@/lib/tables/play';
import { say } from '@/lib/tables/read';
import { NO_SETTINGS } from '@/scripts/harness/app';

const isOnServer = Boolean(globalThis.POSTGRES_SERVER);

test('killed as a game finishes, and again just after, a process leaves its results and all that follows once', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-data-'));
  const database = isOnServer ? { DATABASE_URL: process.env.DATABASE_URL } : { SOBREMESA_DATA: folder };
  const run = (...moment) =>
    spawnSync(process.execPath, ['--import', 'tsx', '__tests__/support/finish-and-die.ts', ...moment], {
      env: { ...process.env, ...NO_SETTINGS, ...database },
      encoding: 'utf8',
    });
  try {
    expect(run('sending')).toMatchObject({ stdout: '', stderr: '' });
    run('stored');
    expect(JSON.parse(run().stdout)).toEqual({
      places: [1, 2],
      records: [
        { wins: 1, played: 1, rankedWins: 1, rankedPlayed: 1 },
        { wins: 0, played: 1, rankedWins: 0, rankedPlayed: 1 },
      ],
      statuses: [2, 1],
    });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
});

// The embedded database has one session, so nothing there can hold a lock.
if (isOnServer) {
  async function openGames(count) {
    const guest = newGuest();
    const plan = { kind: 'memory', options: { pairs: 6 } };
    const ids = await Promise.all(Array.from({ length: count }, () => openFor([guest, guest], plan)));
    await Promise.all(ids.map((id) => send(guest, id, 'decline-again')));
    const flip = (tableId) => play(guest, { tableId, moveId: 'first', turn: 0, move: { type: 'flip', position: 0 } });
    return { guest, ids, flip };
  }

  /** Runs `meanwhile` while another session holds what `lock` takes. Until it ends, nothing lets the lock go. */
  async function whileLocked(lock, meanwhile) {
    return (await getConnection()).transaction(async (held) => {
      await held(lock, []);
      return meanwhile();
    });
  }

  test('more locked tables than there are connections hold up no other, and go on once they are free', async () => {
    const { guest, ids, flip } = await openGames(15);
    const [free, ...locked] = ids;
    const list = locked.map((id) => `'${id}'`);
    const lock = `select from games join players on game_id = id where id in (${list}) for update`;
    let answered = 0;
    const waiting = await whileLocked(lock, async () => {
      const asked = locked.flatMap((tableId) => [flip(tableId), say(guest, { tableId, phrase: 'hello' })]);
      const counted = asked.map((answer) => answer.finally(() => answered++));
      expect((await flip(free)).table.game.open.position).toBe(0);
      expect((await move(guest, free, { type: 'flip', position: 1 })).table.game.turn.count).toBe(1);
      expect(answered).toBe(0);
      return counted;
    });
    expect((await Promise.all(waiting)).filter(({ refusal }) => refusal)).toEqual([]);
    expect(await query(`select from games where id in (${list}) and version = 2`)).toHaveLength(locked.length);
  });

  test('a slow statement holds up no later one', async () => {
    const { ids, flip } = await openGames(2);
    const [slow, quick] = ids;
    await query(`create function dawdle() returns trigger language plpgsql as $$ begin
      while not pg_try_advisory_xact_lock(1) loop perform pg_sleep(0.02); end loop; return new; end $$`);
    await query(`create trigger dawdle before update on games for each row when (new.id = '${slow}')
      execute function dawdle()`);
    const isDawdling = `select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
    const [waiting] = await whileLocked('select pg_advisory_xact_lock(1)', async () => {
      const asked = flip(slow);
      while ((await query(isDawdling)).length === 0);
      expect((await flip(quick)).table.version).toBe(2);
      return [asked];
    });
    expect((await waiting).table.version).toBe(2);
  });
}
