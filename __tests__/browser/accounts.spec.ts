import { expect, expectAccessible, expectNoSidewaysScroll, mailOf, PASSWORD, signUp, test } from './support/fixtures';

const field = (page, label) => page.getByRole('main').getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const nameInBar = (page, name) => page.getByRole('banner').getByRole('link', { name });

async function submit(page, name, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await button(page, name).click();
}

const signIn = (page, name, password = PASSWORD) =>
  submit(page, 'Sign in', { Email: mailOf(name), Password: password });

test('on a local network, a visitor sent to sign in registers, is corrected, and arrives', async ({
  newPage,
  baseURL,
}) => {
  const network = Object.assign(new URL(baseURL), { hostname: 'sobremesa.test' }).origin;
  const page = await newPage({ baseURL: network });
  const name = `Zoë ${Date.now()}`;
  await page.goto('/rummy');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole('link', { name: 'Create an account' }).click();

  await submit(page, 'Register', { Name: name, Email: 'zoe@', Password: PASSWORD, 'Confirm password': 'another' });
  await expect(field(page, 'Email')).toBeFocused();
  await expect(field(page, 'Email')).toHaveAttribute('aria-invalid', 'true');
  await expect(field(page, 'Confirm password')).toHaveAccessibleDescription('The two passwords don’t match.');
  await expect(field(page, 'Name')).toHaveValue(name);
  await expect(field(page, 'Password')).toHaveValue('');
  await expectAccessible(page);

  await submit(page, 'Register', { Email: mailOf(name), Password: PASSWORD, 'Confirm password': PASSWORD });
  await expect(page).toHaveURL(`${network}/rummy`);
  await expect(nameInBar(page, name)).toBeVisible();
  await button(page, 'Sign out').click();
  await expect(nameInBar(page, 'Sign in')).toBeVisible();

  await page.goto('/sign-in?next=//elsewhere.invalid');
  await signIn(page, name, 'a wrong guess');
  await expect(page.getByText('The email or the password is wrong.')).toBeVisible();
  await submit(page, 'Sign in', { Password: PASSWORD });
  await expect(nameInBar(page, name)).toBeVisible();
  await expect(page).toHaveURL(`${network}/`);
});

test('a new password ends the other sessions, and deleting the account ends this one', async ({ page, newPage }) => {
  const name = await signUp(page);
  const other = await newPage();
  await other.goto('/account');
  await signIn(other, name);
  await expect(other).toHaveURL(/\/account$/);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/account');
  const next = 'a new password';
  await submit(page, 'Change password', {
    'Current password': PASSWORD,
    'New password': next,
    'Confirm new password': next,
  });
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await other.reload();
  await expect(other).toHaveURL(/\/sign-in/);

  await button(page, 'Delete my account').click();
  await submit(page, 'Delete for good', { Password: PASSWORD });
  await expect(page.getByText('That isn’t your password.')).toBeVisible();
  await expectAccessible(page);
  await submit(page, 'Delete for good', { Password: next });
  await expect(page.getByRole('heading', { name: 'Your account is deleted' })).toBeVisible();
  await signIn(other, name, next);
  await expect(other.getByText('The email or the password is wrong.')).toBeVisible();
});

test('a database outage shows as such, signs nobody out, and mends without a reload', async ({
  page,
  newPage,
  db,
  allowServerErrors,
}) => {
  // Next.js logs a failed query and then its cause, so one with another cause still shows.
  allowServerErrors(/relation "(users|games)" does not exist|^. Failed query/);
  const name = await signUp(page);
  const visitor = await newPage();
  const rename = async (from, to) => {
    for (const table of ['users', 'games']) await db.query(`alter table ${table}${from} rename to ${table}${to}`);
  };

  await rename('', '_away');
  try {
    expect((await page.request.get('/api/health')).status()).toBe(503);
    expect(await (await page.request.get('/api/auth/session')).json()).toHaveProperty('user.id');
    await visitor.goto('/sign-in');
    await signIn(visitor, name);
    await expect(visitor.getByText('The site isn’t answering just now.')).toBeVisible();
    await visitor.goto('/status');
    for (const part of ['Database', 'Sign-in']) {
      const row = visitor.getByRole('listitem').filter({ has: visitor.getByRole('heading', { name: part }) });
      await expect(row).toContainText('Failed');
    }

    await page.goto('/account');
    await expect(page.getByText('this page will come back by itself')).toBeVisible();
    await expect(button(page, 'Sign out')).toBeVisible();
    await expectAccessible(page);
  } finally {
    await rename('_away', '');
  }
  await expect(page.getByRole('heading', { name: 'My account' })).toBeVisible();
  await expect(nameInBar(page, name)).toBeVisible();
});
