import { randomUUID } from 'node:crypto';
import { after } from 'next/server';
import { memoryGame, newGuest, query } from '@/__tests__/support/tables';
import { sendCommand } from '@/app/(games)/actions';
import { currentClaim } from '@/lib/accounts/request';

jest.mock('next/server', () => ({ after: jest.fn() }));
jest.mock('../../../lib/accounts/request', () => ({ currentClaim: jest.fn() }));

test('old games are swept even if every new table comes from Play again', async () => {
  const guest = newGuest();
  jest.mocked(currentClaim).mockResolvedValue(guest);
  const old = await memoryGame(guest);
  await query(`update games set created_at = now() - interval '31 days', updated_at = now() - interval '31 days'`);

  await sendCommand({ tableId: await memoryGame(guest), moveId: randomUUID(), command: { type: 'again' } });
  for (const [task] of jest.mocked(after).mock.calls) await task();
  expect(await query('select id from games where id = $1', old)).toEqual([]);
});
