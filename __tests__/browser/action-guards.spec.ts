import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { idOf } from '@/scripts/harness/actions';
import { expect, test } from './support/fixtures';

const MOVE = JSON.stringify([{ tableId: 'none', moveId: 'first', turn: 0, move: {} }]);

test('an action runs only if it is ours, from our origin and of a fair size', async ({
  request,
  baseURL,
  allowServerErrors,
}) => {
  allowServerErrors(/origin|Invalid Server Actions|Failed to find Server Action|^Read more|^}/);
  async function send({ data = MOVE, ...own }) {
    const headers = { 'next-action': idOf('playMove'), 'content-type': 'text/plain', origin: baseURL, ...own };
    const response = await request.post('/rummy/none', { headers, data });
    expect(response.headers()['x-content-type-options']).toBe('nosniff');
    return { status: response.status(), wasRun: (await response.text()).includes('unknown-table') };
  }
  expect(await send({})).toEqual({ status: 200, wasRun: true });
  expect(await send({ data: MOVE.padEnd(1024 * 1024) })).toEqual({ status: 200, wasRun: true });
  expect(await send({ origin: 'http://elsewhere.test' })).toEqual({ status: 500, wasRun: false });
  expect(await send({ data: MOVE.padEnd(1_100_000) })).toEqual({ status: 413, wasRun: false });
  expect(await send({ 'next-action': '0'.repeat(42) })).toEqual({ status: 409, wasRun: false });
});

test('a malformed address or body gets a 4xx, and nothing is logged', async ({ site }) => {
  const logged = site.output?.();
  // Node's own client, which sends an address as it is written.
  async function send(path, headers = {}, body = undefined) {
    const method = body === undefined ? 'GET' : 'POST';
    const [response] = await once(http.request(site.url, { path, method, headers }).end(body), 'response');
    return { status: response.statusCode, body: await text(response) };
  }
  const expectStatus = async (status, ...request) =>
    expect.soft((await send(...request)).status, JSON.stringify(request).slice(0, 200)).toBe(status);

  for (const bad of ['%ff', '%']) {
    for (const route of ['tables/X', 'tables/X/stream', 'tables/X/replay', 'pictures/X', 'auth/X']) {
      await expectStatus(400, `/api/${route.replace('X', bad)}`);
    }
    for (const page of ['rummy/X/replay', 'memory/X', 'memory/X.png', 'who-is-who/deck/X', 'decks/X/download']) {
      await expectStatus(404, `/${page.replace('X', bad)}`);
    }
  }
  expect((await send('/rummy/%ff')).body).toContain('href="/memory"');
  for (const path of ['*', '/api/auth/none', '/api/auth/callback/none', '/api/auth/session?callbackUrl=none']) {
    await expectStatus(400, path);
  }
  await expectStatus(400, '/api/auth/callback/credentials', { 'content-type': 'application/json' }, '{');
  await expectStatus(302, '/api/auth/callback/credentials', { 'content-type': 'application/json' }, '{}');
  await expectStatus(200, '/api/auth/session', { cookie: 'authjs.session-token=damaged' });

  const action = { 'next-action': idOf('playMove'), origin: site.url };
  const form = { 'content-type': 'multipart/form-data; boundary=b' };
  for (const body of ['', '{', 'null', '["$1"]', JSON.stringify(Array(2000).fill(0))]) {
    await expectStatus(400, '/rummy/none', action, body);
  }
  await expectStatus(200, '/rummy/none', action, '[{"$1":"$$1","none":"$undefined"}]');
  await expectStatus(400, '/rummy/none', { ...action, origin: 'nonsense' }, MOVE);
  for (const headers of [form, { ...action, ...form }]) {
    for (const body of ['nonsense', '--b--\r\n']) await expectStatus(400, '/sign-in', headers, body);
    await expectStatus(413, '/sign-in', { ...headers, 'transfer-encoding': 'chunked' }, ' '.repeat(1_100_000));
  }
  expect(site.output?.()).toBe(logged);
});
