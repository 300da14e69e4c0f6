import { idOf } from '@/scripts/harness/actions';
import { expect, test } from './support/fixtures';

const MOVE = JSON.stringify([{ tableId: 'none', moveId: 'first', turn: 0, move: {} }]);
const HEADERS = ['content-type', 'cache-control', 'x-content-type-options', 'x-nextjs-action-not-found'];

test("an action that skips Next's router meets the same guards", async ({ request, baseURL, allowServerErrors }) => {
  allowServerErrors(
    /origin|Invalid Server Actions|Body exceeded|body size limit|Failed to find Server Action|^Read more|^}/,
  );
  async function send(path, { data = MOVE, ...own }) {
    const headers = { 'next-action': idOf('playMove'), 'content-type': 'text/plain', origin: baseURL, ...own };
    const response = await request.post(path, { headers, data });
    const wasRun = (await response.text()).includes('unknown-table');
    return { status: response.status(), wasRun, headers: HEADERS.map((name) => response.headers()[name]) };
  }
  const cases = [
    [{}, 200],
    [{ origin: 'http://elsewhere.test' }, 500],
    [{ data: MOVE.padEnd(1_100_000) }, 500],
    [{ 'next-action': '0'.repeat(42) }, 409],
  ];
  for (const [difference, status] of cases) {
    const direct = await send('/rummy/none', difference);
    expect(direct).toMatchObject({ status, wasRun: status === 200 });
    expect(direct).toEqual(await send('/rummy/none?routed', difference));
  }
});
