/** What the status page tries. A check gives what it found, and throws when its part of the site doesn't work. */

/** Null for a set of cards whose files have errors. */
export type CardCount = { readonly name: string; readonly cards: number; readonly picture: string } | null;

export interface StatusActions {
  readonly echo: (word: string) => Promise<string>;
  readonly countDecks: () => Promise<CardCount[]>;
  readonly countMemory: () => Promise<CardCount>;
}

type Check = (actions: StatusActions) => Promise<string | void>;

/** Less than the ten seconds that the test stream stays open, so a proxy that waits for its end fails. */
const STREAM_PATIENCE_MS = 9000;

const randomWord = (): string => Math.random().toString(36).slice(2);

function ensure(holds: unknown): asserts holds {
  if (!holds) throw new Error('Not the expected answer');
}

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, { cache: 'no-store', ...init });
  ensure(response.ok);
  return response;
}

/** Only a sign-in that got through next-auth, the database and bcrypt ends as "wrong credentials". */
async function signInAsNobody(): Promise<void> {
  const { csrfToken } = await (await request('/api/auth/csrf')).json();
  const answer = await request('/api/auth/callback/credentials', {
    method: 'POST',
    headers: { 'X-Auth-Return-Redirect': '1' },
    body: new URLSearchParams({ csrfToken, email: `${randomWord()}@status.invalid`, password: randomWord() }),
  });
  ensure(new URL((await answer.json()).url).searchParams.get('code') === 'credentials');
}

function hearStream(): Promise<string> {
  const stream = new EventSource('/api/live/check');
  return new Promise<string>((resolve, reject) => {
    stream.onmessage = ({ data }) => resolve(JSON.parse(data).route);
    stream.onerror = reject;
    setTimeout(reject, STREAM_PATIENCE_MS);
  }).finally(() => stream.close());
}

/** The server reads the files, and the browser fetches a picture: on a serverless host these are separate copies. */
async function withPicture(count: CardCount): Promise<NonNullable<CardCount>> {
  ensure(count);
  await request(count.picture);
  return count;
}

export const CHECKS = {
  async action({ echo }) {
    const word = randomWord();
    ensure((await echo(word)) === word);
  },
  async database() {
    await request('/api/health');
  },
  signIn: signInAsNobody,
  stream: hearStream,
  async decks({ countDecks }) {
    const decks = await Promise.all((await countDecks()).map(withPicture));
    ensure(decks.length > 0);
    return decks.map(({ name, cards }) => `${name} ${cards}`).join(', ');
  },
  memory: async ({ countMemory }) => String((await withPicture(await countMemory())).cards),
} satisfies Record<string, Check>;
