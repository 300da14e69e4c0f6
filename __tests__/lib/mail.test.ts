import { mailSettings } from '@/lib/mail';

const GOOD = { SMTP_URL: 'smtps://ana:hunter2@mail.school.test', SOBREMESA_URL: 'https://games.school.test/' };

test('with no SMTP_URL there is no email, whatever else is set', () => {
  expect(mailSettings({ SMTP_URL: '', SOBREMESA_URL: 'nonsense' })).toBeNull();
});

test.each([
  ['the site', {}, 'no-reply@games.school.test'],
  ['the mailbox that signs in', { SMTP_URL: 'smtp://ana%40school.test:x@mail.school.test' }, 'ana@school.test'],
  ['SMTP_FROM', { SMTP_FROM: 'games@school.test' }, 'games@school.test'],
])('letters come from %s', (_whom, settings, from) => {
  expect(mailSettings({ ...GOOD, ...settings })).toMatchObject({ from, site: 'https://games.school.test' });
});

test.each([
  [{ SOBREMESA_URL: undefined }, 'needs SOBREMESA_URL'],
  [{ SOBREMESA_URL: 'games.school.test:3000' }, 'needs SOBREMESA_URL'],
  [{ SOBREMESA_URL: 'https://school.test/games' }, 'no path'],
  [{ SMTP_URL: 'hunter2' }, 'SMTP_URL must look like'],
  [{ SMTP_URL: 'https://ana:hunter2@mail.school.test' }, 'SMTP_URL must look like'],
  [{ SMTP_URL: 'smtp://ana:12#hunter2@mail.school.test' }, '%23'],
  [{ SMTP_URL: 'smtp://ana:12?hunter2@mail.school.test' }, '%3F'],
  [{ SMTP_URL: 'smtp://ana:hunter2%@mail.school.test' }, '%25'],
  [{ SMTP_FROM: 'Games <games@school.test>' }, 'SMTP_FROM must be'],
])('%j is refused with its cause, and no password', (settings, cause) => {
  const read = () => mailSettings({ ...GOOD, ...settings });
  expect(read).toThrow(cause);
  expect(read).not.toThrow('hunter2');
});
