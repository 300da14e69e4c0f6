/**
 * `npx tsx __tests__/upgrade/make-dump.ts` adds this version's dump to `dumps/`. It registers, uploads and plays on a
 * PostgreSQL of its own, and records beside the dump what each player saw. Then it has `answers.db.test.ts` record how
 * this version answers on that dump.
 */
import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { closeConnection } from '@/db';
import { register } from '@/lib/accounts/account';
import { addPicture, createDeck, publishDeck, saveDraft } from '@/lib/decks/service';
import { EMPTY_DRAFT } from '@/lib/decks/who-is-who/draft';
import { WHO_FORMAT } from '@/lib/decks/who-is-who/format';
import { flushNotices } from '@/lib/live/notices';
import { version } from '@/package.json';
import { NO_SETTINGS } from '@/scripts/harness/app';
import { findPostgres, startPostgres } from '@/scripts/harness/postgres';
import { phonePhoto } from '../support/decks';
import { BOT, createTable, EMPTY, ME, newGuest, query, recordOf, send } from '../support/tables';
import { glimpse, PASSWORD, playOn } from './playing';

async function newAccount(name: string, mail: string) {
  await register({ name, mail, password: PASSWORD, confirmation: PASSWORD }, 'home');
  const [{ id }] = await query('select id from users where mail = $1', mail);
  return { id, name, mail, session: { userId: id, version: 0 }, guestId: null, address: 'home' };
}

async function uploadDeck(owner) {
  const key = { userId: owner.id, ...(await createDeck(WHO_FORMAT, owner.id)) };
  const traits = ['hat', 'glasses', 'beard'].map((name) => ({ name, values: ['yes', 'no'], questions: {} }));
  const cards = [];
  for (let card = 0; card < 8; card++) {
    const { picture } = await addPicture(key, await phonePhoto(8, 6));
    cards.push({ picture, name: `Face ${card}`, file: '', size: 0, values: traits.map((_, bit) => (card >> bit) & 1) });
  }
  await saveDraft(WHO_FORMAT, key, 0, { ...EMPTY_DRAFT, title: 'L’aula', traits, cards });
  return { ...(await publishDeck(WHO_FORMAT, key, 1)), owner: owner.mail, names: cards.map(({ name }) => name) };
}

async function fill() {
  const accounts = [await newAccount('Núria', 'one@example.com'), await newAccount('Iñaki', 'two@example.com')];
  const [host, friend] = accounts;
  const [guest, otherGuest] = [newGuest(), newGuest()];
  const deck = await uploadDeck(host);
  const rummy = { kind: 'rummy', seats: [ME, EMPTY, BOT, BOT] };
  const plans = [
    [rummy, [host, friend], ({ state }) => state.squares.filter(Boolean).length >= 4],
    [
      { kind: 'memory', options: { pairs: 6 }, seats: [ME, ME] },
      [guest, guest],
      ({ state }) => state.board.pairs.length >= 2 && state.board.open,
    ],
    [
      { kind: 'who-is-who', options: { deck: 'classic' }, seats: [ME, EMPTY] },
      [guest, otherGuest],
      ({ state }) => state.turn.count >= 3,
    ],
    [
      { kind: 'who-is-who', options: { deck: deck.link }, seats: [ME] },
      [friend],
      ({ state }) => state.boards[0].answers.length > 0,
    ],
  ];

  const tables = [];
  async function record(id: string, kind: string, people) {
    const seats = people.map(({ mail, guestId }) => (mail ? { mail } : { guestId }));
    tables.push({ id, kind, seats, seen: await Promise.all(people.map((person) => glimpse(person, id))) });
  }
  for (const [request, people, isHalfway] of plans) {
    for (const isEnough of [undefined, isHalfway]) {
      const id = await createTable(people[0], request);
      if (request.seats.includes(EMPTY)) await send(people[1], id, 'join');
      if (request === rummy) await send(host, id, 'start');
      await playOn(id, people, isEnough);
      await record(id, request.kind, people);
    }
  }
  const withRecord = async ({ id, name, mail }) => ({ name, mail, record: await recordOf({ id }) });
  return { accounts: await Promise.all(accounts.map(withRecord)), deck, tables };
}

/** Plain statements that either driver can run: no psql commands, and no settings that would outlast the restore. */
function dumpOf(url: string) {
  const flags = ['--no-owner', '--no-privileges', '--inserts', '--rows-per-insert=1000', url];
  const dump = execFileSync(path.join(findPostgres(), 'pg_dump'), flags, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return dump.replace(/^(--|\\|SET |SELECT pg_catalog\.set_config).*\n/gm, '').replace(/(?<=^|\n)\n+/g, '');
}

async function main() {
  const file = path.join(__dirname, 'dumps', version);
  if (fs.existsSync(`${file}.sql`)) throw new Error(`Version ${version} has its dump, which must stay as it is.`);
  const server = await startPostgres(['fsync=off']);
  Object.assign(process.env, NO_SETTINGS, { DATABASE_URL: server.url });
  try {
    const style = { ...(await resolveConfig(__filename)), parser: 'json' };
    fs.writeFileSync(`${file}.json`, await format(JSON.stringify(await fill()), style));
    fs.writeFileSync(`${file}.sql`, dumpOf(server.url));
  } finally {
    await flushNotices();
    await closeConnection();
    await server.remove();
  }
  // Only Jest can stand in for Next's cookies and headers.
  execSync('npm run -s test:quick -- upgrade/answers --selectProjects pglite', {
    env: { ...process.env, RECORD_ANSWERS: version },
    stdio: 'inherit',
  });
}

void main();
