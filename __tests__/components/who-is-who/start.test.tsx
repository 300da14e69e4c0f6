import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fireEvent, screen } from '@testing-library/react';
import { Start } from '@/components/who-is-who/start/start';
import { builtInDeckIds, findDeck } from '@/lib/decks/who-is-who/catalogue';
import { renderIn } from '../../support/render';

jest.mock('next/navigation', () => ({ useRouter: () => ({}) }));
jest.mock('../../../lib/decks/who-is-who/format', () => ({}));
jest.mock('../../../lib/decks/service', () => ({}));

let root;
const inClassic = (name) => path.join(root, 'public/decks/classic', name);
const edit = (name, change) => fs.writeFileSync(inClassic(name), change(fs.readFileSync(inClassic(name), 'utf8')));

async function open() {
  const decks = await Promise.all(builtInDeckIds().map(async (id) => ({ id, found: await findDeck(id) })));
  renderIn('en', <Start decks={decks} createTable={jest.fn()} />);
}

const errors = () => screen.queryAllByRole('listitem').map(({ textContent }) => textContent);
const canPlay = () => screen.queryByRole('button', { name: 'Play' }) !== null;

const spies = [];

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-decks-'));
  fs.cpSync('public/decks', path.join(root, 'public/decks'), { recursive: true });
  spies.push(jest.spyOn(process, 'cwd').mockReturnValue(root));
});

afterEach(() => {
  for (const spy of spies.splice(0)) spy.mockRestore();
  fs.rmSync(root, { recursive: true });
});

test('the second deck has 24 faces and at least five traits that vary', async () => {
  const { cards, traits } = (await findDeck('festa')).deck;
  const varying = traits.filter((_, trait) => new Set(cards.map(({ values }) => values[trait])).size > 1);
  expect(cards).toHaveLength(24);
  expect(varying.length).toBeGreaterThanOrEqual(5);
});

test('editing the two files changes the traits and the cards, with no restart', async () => {
  expect((await findDeck('classic')).deck.cards).toHaveLength(12);
  edit('config.txt', (text) => `${text}gorra: si no\n`);
  edit('imatges.txt', (text) => text.replace(/^Anna.*\n/, '').replaceAll('\n', ' , gorra no\n'));
  const { cards, traits } = (await findDeck('classic')).deck;
  expect([cards.length, traits.at(-1).name]).toEqual([11, 'gorra']);
});

test('a broken deck shows its errors instead of a game, and the other deck can still be played', async () => {
  edit('imatges.txt', (text) => `${text.replace('cabell ros', 'cabell rros')}<b>Zoe</b>\n`);
  await open();
  expect(errors()).toEqual([
    expect.stringMatching(/imatges.txt.*line 1.*“rros”.*Did you mean “ros”/),
    expect.stringMatching(/imatges.txt.*line 13.*<b>Zoe<\/b>/),
  ]);
  expect(canPlay()).toBe(false);
  fireEvent.click(screen.getByRole('radio', { name: /^Party/ }));
  expect([errors(), canPlay()]).toEqual([[], true]);
});

test('pictures in a subfolder are served from there', async () => {
  fs.mkdirSync(inClassic('les fotos'));
  fs.renameSync(inClassic('Anna.svg'), inClassic('les fotos/Anna.svg'));
  const [card] = (await findDeck('classic')).deck.cards;
  expect(card).toMatchObject({ name: 'Anna', image: '/decks/classic/les%20fotos/Anna.svg' });
});

test('of thousands of mistakes the page has the first 50, and a count', async () => {
  edit('imatges.txt', (text) => text.replaceAll('\n', `${' , what ever'.repeat(170)}\n`));
  await open();
  expect([errors().length, errors().at(-1)]).toEqual([51, expect.stringContaining('1,990 more problems')]);
});

test('a file that the server may not open breaks only its own deck', async () => {
  const { createReadStream } = fs;
  // Permissions would not stop root. A folder can't be read as a file by anyone.
  const refusing = (file, options) => createReadStream(file === inClassic('config.txt') ? root : file, options);
  spies.push(jest.spyOn(fs, 'createReadStream').mockImplementation(refusing));
  await open();
  expect(errors()).toEqual([expect.stringMatching(/config.txt.*can’t be opened/)]);
  expect(await findDeck('festa')).toHaveProperty('deck');
});
