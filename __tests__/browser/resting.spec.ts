import { expect, expectAccessible, signUp, test } from './support/fixtures';
import { cardAt, flipCards, joinMemory, startMemory } from './support/memory';
import { createTable, lobbyCard, openLobby } from './support/rummy-rooms';

const noticeOf = (page) => page.getByRole('alert').filter({ hasText: 'Paused' });

/** Lets time pass until the page rests, and gives the requests that it makes from then on. */
async function forget(page) {
  await expect(async () => {
    await page.clock.fastForward('11:00');
    await expect(noticeOf(page)).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.clock.runFor('01:00');
  return requests;
}

test('a forgotten table asks nothing, and catches up at a tap that presses nothing', async ({
  page: host,
  newPage,
}) => {
  const friend = await newPage({ hasTouch: true, viewport: { width: 360, height: 640 } });
  await friend.clock.install();
  await startMemory(host, { opponent: 'A friend by link', pairs: 6 });
  await joinMemory(host, friend, 'Bea');
  const requests = await forget(friend);
  await flipCards(host, 0);
  await expectAccessible(friend);
  expect(requests).toEqual([]);
  await expect(cardAt(friend, 0)).toHaveAccessibleName(/face down/);
  await friend.evaluate(() => addEventListener('click', () => (window.hasPressed = true), { capture: true }));
  await noticeOf(friend).tap();
  await expect(noticeOf(friend)).toBeHidden();
  await expect(cardAt(friend, 0)).not.toHaveAccessibleName(/face down/);
  expect(await friend.evaluate(() => window.hasPressed), 'what the notice covered was pressed').toBeUndefined();
});

test('a forgotten lobby asks nothing, and catches up at a key', async ({ page, newPage }) => {
  await page.clock.install();
  await signUp(page);
  await openLobby(page);
  const requests = await forget(page);
  const other = await newPage();
  const host = await signUp(other);
  await createTable(other, { isListed: true });
  expect(requests).toEqual([]);
  await page.keyboard.press('Shift');
  await expect(noticeOf(page)).toBeHidden();
  await expect(lobbyCard(page, host)).toBeVisible();
});
