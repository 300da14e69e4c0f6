import { gameOfAction } from '@/scripts/launcher/shortcut';

const move = { method: 'POST', url: '/who-is-who/a_B-9', headers: { 'next-action': 'a1', cookie: 'a=b' } };
const withHeader = (name) => ({ headers: { ...move.headers, [name]: '1' } });

test('an action at a table takes the shortcut', () => {
  expect(gameOfAction(move)).toBe('who-is-who');
});

test.each([
  { method: 'GET' },
  { headers: {} },
  ...['/rummy', '/rummy/a/replay', '/rummy/a?b', '/rummy/..', '/rummy/%2e', '//rummy/a'].map((url) => ({ url })),
  ...['x-middleware-set-cookie', 'x-matched-path', 'x-now-route-matches', 'x-nextjs-data', 'next-resume'].map(
    withHeader,
  ),
])('the router keeps %j', (difference) => {
  expect(gameOfAction({ ...move, ...difference })).toBeNull();
});
