/** The weight of each main page, and how it feels on a slow phone. */
import { randomUUID } from 'node:crypto';
import { type BrowserContext, chromium, type Locator, type Page } from '@playwright/test';
import type { SeatRequest } from '@/lib/games/table';
import { createTable, sendCommand } from '../../harness/actions';
import { findChromium, QUIET_FLAGS } from '../../harness/chromium';
import { type Person, seedPeople } from '../../harness/people';
import { summarise } from '../figures';
import { startOurs } from '../ours';
import { PHONE, type Visit, visit } from '../phone';
import type { Setting } from '../trial';

const OPTIONS: Record<string, object> = { rummy: {}, memory: { pairs: 12 }, 'who-is-who': { deck: 'classic' } };

async function newTable(url: string, people: readonly Person[], kind: string, seats: SeatRequest[]): Promise<string> {
  const created = await createTable(url, people[0], { moveId: randomUUID(), kind, options: OPTIONS[kind], seats });
  if ('refusal' in created) throw new Error(`A table of ${kind} was refused: ${created.refusal}`);
  const request = { tableId: created.tableId, moveId: randomUUID() };
  for (const person of people.slice(1)) {
    await sendCommand(url, person, { ...request, moveId: randomUUID(), command: { type: 'join' } });
  }
  if (people.length > 1) await sendCommand(url, people[0], { ...request, command: { type: 'start' } });
  return `/${kind}/${created.tableId}`;
}

async function signIn(context: BrowserContext, url: string, person: Person): Promise<void> {
  const [name, value] = person.headers.Cookie.split('=');
  await context.addCookies([{ name, value, url }]);
}

/** What a tap costs on this machine with none of our code. */
const BARE_PAGE = `data:text/html,<meta name="viewport" content="width=device-width">
  <button style="padding: 20px" onclick="this.style.color = 'red'">Menu</button>`;

const ME: SeatRequest = { who: 'me' };
const NOBODY: SeatRequest = { who: 'nobody' };
const menu = (page: Page): Locator => page.getByRole('button', { name: 'Menu' }).first();
const firstIn =
  (role: 'group' | 'region', name: string) =>
  (page: Page): Locator =>
    page.getByRole(role, { name }).getByRole('button').first();

export async function browser({ serverUrl, rounds }: Setting): Promise<object> {
  const ours = await startOurs(serverUrl);
  const chrome = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  try {
    const { url, db } = ours.site;
    const people = await seedPeople(db, 4);
    const context = await chrome.newContext(PHONE);
    await signIn(context, url, people[0]);
    const cookies = await context.storageState();
    const pages: Record<string, [path: () => string | Promise<string>, tap: (page: Page) => Locator]> = {
      landing: [() => '/', menu],
      rummyLobby: [() => '/rummy', menu],
      rummyTable: [() => newTable(url, people, 'rummy', [ME, NOBODY, NOBODY, NOBODY]), firstIn('region', 'Your hand')],
      memoryStart: [() => '/memory', menu],
      memoryTable: [() => newTable(url, [people[0]], 'memory', [ME, ME]), firstIn('group', 'Cards')],
      whoIsWhoStart: [() => '/who-is-who', menu],
      whoIsWhoTable: [() => newTable(url, [people[0]], 'who-is-who', [ME]), firstIn('region', 'Faces')],
    };
    async function visitEachRound(address: () => Promise<string>, tap: (page: Page) => Locator): Promise<object> {
      const visits: Visit[] = [];
      while (visits.length < rounds) visits.push(await visit(chrome, cookies, await address(), tap));
      return summarise(visits);
    }
    const figures: Record<string, object> = { barePage: await visitEachRound(async () => BARE_PAGE, menu) };
    for (const [name, [path, tap]] of Object.entries(pages)) {
      // The server loads a page's code on its first request, which no player but the first waits for.
      await context.request.get(url + (await path()));
      figures[name] = await visitEachRound(async () => url + (await path()), tap);
    }
    return figures;
  } finally {
    await chrome.close();
    await ours.stop();
  }
}
