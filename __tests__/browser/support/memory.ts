import { expect, type Page } from '@playwright/test';
import type { Db } from '@/scripts/harness/site';

interface Choices {
  names?: string[];
  opponent?: 'A friend by link' | 'The computer' | 'On my own';
  level?: 'Easy' | 'Normal' | 'Hard';
  pairs?: number;
  withClues?: boolean;
}

export const cardsOf = (page: Page) => page.getByRole('group', { name: 'Cards' }).getByRole('button');
export const cardAt = (page: Page, position: number) => cardsOf(page).nth(position);
export const faceUpCards = (page: Page) => cardsOf(page).filter({ hasText: /./ });
export const scoresOf = (page: Page) => page.getByRole('list', { name: 'Scores' }).getByRole('listitem');
export const turnOf = (page: Page, name: string) => page.getByText(`${name}’s turn`, { exact: true }).first();
export const tableIdOf = (page: Page) => new URL(page.url()).pathname.split('/')[2];

/** Fills in the first screen and presses Play. Gives the table's id. */
export async function startMemory(page: Page, { names = [], opponent, level, pairs, withClues }: Choices = {}) {
  await page.goto('/memory');
  const play = page.getByRole('button', { name: 'Play', exact: true });
  await expect(play).toBeEnabled();
  const choices = [opponent, level, pairs, withClues && 'Clues'].filter(Boolean);
  if (choices.length > 0) await page.getByText('Options').click();
  for (const choice of choices) await page.getByRole('radio', { name: String(choice), exact: true }).check();
  for (const [seat, name] of names.entries()) await page.getByRole('textbox').nth(seat).fill(name);
  await play.click();
  await page.waitForURL(/\/memory\/\w+$/);
  await expect(opponent === 'A friend by link' ? page.getByLabel('Invitation link') : cardAt(page, 0)).toBeEnabled();
  return tableIdOf(page);
}

/** Opens the host's invitation in the friend's page, and waits until both see the board. */
export async function joinMemory(host: Page, friend: Page, name: string) {
  await friend.goto(host.url());
  await friend.getByLabel('Your name').fill(name);
  await friend.getByRole('button', { name: 'Join' }).click();
  for (const page of [host, friend]) await expect(cardAt(page, 0)).toBeVisible();
}

/** The game as it is stored: `{board, layout, shown}`. */
export async function storedMemory(db: Db, page: Page) {
  const [{ board }] = await db.query('select board from games where id = $1', [tableIdOf(page)]);
  return typeof board === 'string' ? JSON.parse(board) : board;
}

/** The two positions of each pair, in the cards' order from the Sun. */
export async function peekAtPairs(db: Db, page: Page): Promise<number[][]> {
  const { layout } = await storedMemory(db, page);
  const positions = layout.map((_, position) => position);
  return Array.from({ length: layout.length / 2 }, (_, card) => positions.filter((at) => layout[at].card === card));
}

/** Turns each card as soon as it may be turned, and waits for its face. */
export async function flipCards(page: Page, ...positions: number[]) {
  for (const position of positions) {
    await cardAt(page, position).click();
    await expect(cardAt(page, position)).not.toHaveAccessibleName(/face down/);
  }
}

/** The player on turn finds every pair that is left, and the results appear. No card may be open. */
export async function finishMemory(db: Db, page: Page) {
  for (const pair of await peekAtPairs(db, page)) {
    const label = await cardAt(page, pair[0]).getAttribute('aria-label');
    if (!label?.includes('Won by')) await flipCards(page, ...pair);
  }
  await expect(page.getByText('Tap a picture to learn more.')).toBeVisible();
}
