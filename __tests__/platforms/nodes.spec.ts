/** The README's first command, in a fresh clone, on each version of Node.js that it names. */
import fs from 'node:fs';
import { engines } from '@/package.json';
import { expect, signUp } from '../browser/support/fixtures';
import { test, watchForLostConnection } from '../browser/support/hosting';
import { flipCards, startMemory } from '../browser/support/memory';
import { button, handOf, yourTurn } from '../browser/support/rummy';
import { playTheComputer } from '../browser/support/rummy-rooms';
import { ask, questions, startGame } from '../browser/support/who-is-who';
import { findNode } from './support/nodes';
import { startFreshClone } from './support/package';

const MAJORS = [20, 22, 24, 26];

test.describe.configure({ timeout: 900_000 });

/** The page shows its own move at once, so this waits for the server's answer, and reads it whole. */
async function expectAnswered(page, move) {
  const isMove = (response) => response.request().postData()?.includes('"move":');
  const [response] = await Promise.all([page.waitForResponse(isMove), move()]);
  expect(response.status()).toBe(200);
  await page.waitForFunction(() => !Object.keys(sessionStorage).some((key) => key.includes('outbox')));
}

test('the README names the versions that are tried here', () => {
  expect(engines.node).toMatch(`>=${MAJORS[0]}.`);
  expect(fs.readFileSync('README.md', 'utf8')).toContain(`${MAJORS.slice(0, -1).join(', ')} and ${MAJORS.at(-1)}`);
});

for (const major of MAJORS) {
  test(`on Node.js ${major}, each game answers a move, and Sign out at a table signs out`, async ({ own, newPage }) => {
    const node = findNode(major);
    test.skip(!node, `add the folder of a Node.js ${major} to TEST_NODES`);
    const site = await own(startFreshClone(node));
    const page = await newPage({ baseURL: site.url });
    const hasLostConnection = await watchForLostConnection(page);
    await signUp(page);

    await startMemory(page, { pairs: 6 });
    await expectAnswered(page, () => flipCards(page, 0));
    await startGame(page);
    await expectAnswered(page, async () => ask(page, (await questions(page))[0]));
    await playTheComputer(page);
    await expect(yourTurn(page)).toBeVisible({ timeout: 60_000 });
    const cards = await handOf(page).count();
    await expectAnswered(page, () => button(page, 'Draw').click());
    await expect(handOf(page)).toHaveCount(cards + 1);
    expect(hasLostConnection()).toBe(false);

    await button(page, 'Sign out').click();
    await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
    await page.goto('/profile');
    await expect(page).toHaveURL(/\/sign-in/);
    expect(site.output()).toMatch(/Only this computer.*\n$/);
  });
}
