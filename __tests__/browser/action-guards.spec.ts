import { idOf } from '@/scripts/harness/actions';
import { expect, test } from './support/fixtures';

const MOVE = JSON.stringify([{ tableId: 'none', moveId: 'first', turn: 0, move: {} }]);

test('an action runs only if it is ours, from our origin and of a fair size', async ({
  request,
  baseURL,
  allowServerErrors,
}) => {
  allowServerErrors(
    /origin|Invalid Server Actions|Body exceeded|body size limit|Failed to find Server Action|^Read more|^}/,
  );
  async function send({ data = MOVE, ...own }) {
    const headers = { 'next-action': idOf('playMove'), 'content-type': 'text/plain', origin: baseURL, ...own };
    const response = await request.post('/rummy/none', { headers, data });
    expect(response.headers()['x-content-type-options']).toBe('nosniff');
    return { status: response.status(), wasRun: (await response.text()).includes('unknown-table') };
  }
  expect(await send({})).toEqual({ status: 200, wasRun: true });
  expect(await send({ origin: 'http://elsewhere.test' })).toEqual({ status: 500, wasRun: false });
  expect(await send({ data: MOVE.padEnd(1_100_000) })).toEqual({ status: 500, wasRun: false });
  expect(await send({ 'next-action': '0'.repeat(42) })).toEqual({ status: 409, wasRun: false });
});
