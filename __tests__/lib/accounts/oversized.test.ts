import { NextRequest } from 'next/server';
import { GET, POST } from '@/app/api/auth/[...nextauth]/route';
import { nameProblem, newPasswordProblems, tidyName } from '@/lib/accounts/fields';
import { matches } from '@/lib/accounts/credentials';

jest.mock('../../../lib/accounts/auth', () => ({
  handlers: { POST: async (request) => new Response(`${request.method} ${request.url} ${await request.text()}`) },
}));

const ADDRESS = 'http://localhost/api/auth/callback/credentials';
const headers = { host: 'school.test' };

afterEach(() => jest.restoreAllMocks());

test('a huge name or password is refused without being normalised, which would hold up the whole server', async () => {
  const huge = `a${'\u0301'.repeat(5000)}${'\u0316'.repeat(5000)}`;
  const normalize = jest.spyOn(String.prototype, 'normalize');
  expect(nameProblem(tidyName(huge))).toBe('name-too-long');
  expect(newPasswordProblems(huge, huge)).toEqual({ password: 'password-too-long' });
  expect(await matches(huge, undefined)).toBe(false);
  expect(Math.max(...normalize.mock.contexts.map((text) => text.length))).toBeLessThan(2000);
});

test('the sign-in route stops reading a body that is too long', async () => {
  let kilobytes = 0;
  const body = new ReadableStream({
    pull: (stream) => (++kilobytes > 1000 ? stream.close() : stream.enqueue(new Uint8Array(1024))),
  });
  expect((await POST(new NextRequest(ADDRESS, { method: 'POST', headers, body }))).status).toBe(413);
  expect(kilobytes).toBeLessThan(32);
});

test('the sign-in route hands an ordinary request on, at the address that the visitor used', async () => {
  const posted = await POST(new NextRequest(ADDRESS, { method: 'POST', headers, body: 'password=cançó' }));
  expect(await posted.text()).toBe('POST http://school.test/api/auth/callback/credentials password=cançó');
  const got = await GET(new NextRequest('http://localhost/api/auth/csrf', { headers }));
  expect(await got.text()).toBe('GET http://school.test/api/auth/csrf ');
});
