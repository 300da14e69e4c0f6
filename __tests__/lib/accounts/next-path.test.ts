import { safeNextPath, withNext } from '@/lib/accounts/next-path';

test.each(['/rummy', '/rummy/abc?page=2#seats'])('%s is on this site', (path) => {
  expect(safeNextPath(path)).toBe(path);
});

test.each([
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '/rummy/..//example.com',
  'javascript:void(0)',
  '/api/auth/signout',
  '/sign-in?next=/sign-in',
  { path: '/rummy' },
  undefined,
])('%j leads home', (wanted) => expect(safeNextPath(wanted)).toBe('/'));

test('the destination survives the trip from one form to the other', () => {
  const { searchParams } = new URL(withNext('/sign-up', '/rummy?page=2&x=1'), 'http://localhost');
  expect(searchParams.get('next')).toBe('/rummy?page=2&x=1');
});
