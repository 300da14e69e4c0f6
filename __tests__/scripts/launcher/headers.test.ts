import { originOf } from '@/lib/origin';
import { prepareHeaders } from '@/scripts/launcher/headers';

test.each([
  ['a client cannot choose its address', '192.0.2.1', false, '127.0.0.1'],
  ['a trusted proxy says what it is', '192.0.2.1', true, '192.0.2.1'],
  ['when a trusted proxy says nothing, the socket does', undefined, true, '127.0.0.1'],
])('%s', (_rule, sent, trustsProxy, address) => {
  const headers = { 'x-forwarded-for': sent };
  prepareHeaders(headers, '127.0.0.1', trustsProxy);
  expect(headers['x-forwarded-for']).toBe(address);
});

test('pages are compressed, and the answers of actions are not', () => {
  const [page, action] = [{ 'accept-encoding': 'gzip' }, { 'accept-encoding': 'gzip', 'next-action': 'a1' }];
  for (const headers of [page, action]) prepareHeaders(headers, '127.0.0.1', false);
  expect([page['accept-encoding'], action['accept-encoding']]).toEqual(['gzip', undefined]);
});

test('behind an HTTPS proxy, Next is told that it speaks HTTP, and the site that the visitor does not', () => {
  const headers = { host: 'games.example', 'x-forwarded-proto': 'https' };
  // The second time is Next's own call to itself, which repeats the headers.
  for (const peer of ['192.0.2.1', '127.0.0.1']) {
    prepareHeaders(headers, peer, true);
    expect(headers['x-forwarded-proto']).toBe('http');
    expect(originOf(new Headers(headers)).origin).toBe('https://games.example');
  }
});
