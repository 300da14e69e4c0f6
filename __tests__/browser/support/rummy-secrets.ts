import { expect, type Page } from '@playwright/test';
import { MAX_SEATS } from '@/lib/games/rummy/rules';
import type { Db } from '@/scripts/harness/site';

/** Any list of numbers, and any number that goes by a card's name, in JSON (escaped or not) or in HTML. */
const MENTION = /\[(\d+(?:,\d+)*)\]|(?:id|card)\\*":(\d+)|data-(?:card|held)="(\d+)"/g;

function cardsIn(texts: string[]) {
  const mentions = texts.flatMap((text) => [...text.matchAll(MENTION)]);
  const numbers = mentions.flatMap(([, ...groups]) => groups.join('').split(',').map(Number));
  // The lowest ids can't be told from seats and places.
  return new Set(numbers.filter((id) => id > MAX_SEATS));
}

/** Records what the server tells one seat's browser: action results and stream messages as they come, and its page. */
export async function overhear(page: Page, db: Db, id: string, seat: number) {
  const heard = { page: [], action: [], stream: [] };
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  session.on('Network.eventSourceMessageReceived', ({ data }) => heard.stream.push(data));
  await page.route(`/rummy/${id}`, async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    const response = await route.fetch();
    heard.action.push(await response.text());
    await route.fulfill({ response });
  });

  return {
    forget() {
      for (const texts of Object.values(heard)) texts.length = 0;
    },

    /** Nothing heard so far names a card of another hand or the stock. `channels` must have named the seat's own. */
    async expectSecretsKept(...channels: (keyof typeof heard)[]) {
      heard.page.push(await (await page.request.get(`/rummy/${id}`)).text());
      const [{ own, hidden }] = await db.query(
        `select
          to_json(normal_cards)::text as own,
          to_json(deck || array(select unnest(normal_cards) from players where game_id = $1 and number <> $2))::text as hidden
        from games join players on game_id = id where id = $1 and number = $2`,
        [id, seat],
      );
      for (const [channel, texts] of Object.entries(heard)) {
        expect(
          [...cardsIn(texts)].filter((card) => cardsIn([hidden]).has(card)),
          `secrets in ${channel}`,
        ).toEqual([]);
      }
      for (const channel of channels) {
        await expect
          .poll(() => [...cardsIn(heard[channel])], channel)
          .toEqual(expect.arrayContaining([...cardsIn([own])]));
      }
    },
  };
}
