import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { loadCardSet } from '@/lib/memory/load';
import { parseCardSet } from '@/lib/memory/parse';

const FOLDER = path.join(process.cwd(), 'public', 'memory');
const TEXT = fs.readFileSync(path.join(FOLDER, 'memory.json'), 'utf8');
const parse = (bytes) => parseCardSet(Buffer.from(bytes), fs.readdirSync(FOLDER));

function edited(edit) {
  const file = JSON.parse(TEXT);
  edit(file);
  return JSON.stringify(file);
}

describe('the Solar System', () => {
  const { boards, defaultPairs } = parse(TEXT);
  const PLANETS = ['mercury', 'venus', 'earth', 'mars', 'jupiter', 'saturn', 'uranus', 'neptune'];
  const idsOn = (pairs) => boards.find((board) => board.pairs === pairs).cards.map(({ id }) => id);

  test('has boards of 6, 8, 12 and 18 pairs, in order from the Sun', () => {
    expect(boards.map(({ cards }) => cards.length)).toEqual([6, 8, 12, 18]);
    expect(idsOn(8)).toEqual(PLANETS);
    const others = idsOn(defaultPairs).filter((id) => !PLANETS.includes(id));
    expect(others).toEqual(['sun', 'moon', 'asteroid-belt', 'halley']);
  });

  test.each(['es', 'ca', 'en'])('in %s, no clue names its own body', (language) => {
    const clues = boards
      .at(-1)
      .cards.flatMap(({ name, clues }) => clues.map((clue) => [clue[language], name[language]]));
    expect(clues.filter(([clue, name]) => clue.includes(name))).toEqual([]);
  });
});

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT.replaceAll('’', '\x92'), 'latin1')],
  ['characters that cannot be stored', Buffer.from(TEXT.replace('"Sun"', '"Sun\\u0000\\ud800"'))],
  ['decomposed accents', Buffer.from(TEXT.normalize('NFD'))],
])('saved with %s, the file reads the same', (_way, bytes) => expect(parse(bytes)).toEqual(parse(TEXT)));

test.each([
  ['missing', 'cards › mars › name › ca', (file) => delete file.cards[5].name.ca],
  ['missing', 'cards › #6 › id', (file) => (file.cards[5].id = ' ')],
  ['wrong-kind', 'cards › sun › facts', (file) => (file.cards[0].facts = 'hot')],
  ['unknown-field', 'cards › sun', (file) => (file.cards[0].colour = 'yellow')],
  ['too-long', 'cards › sun › clues › #2 › en', (file) => (file.cards[0].clues[1].en = 'hot '.repeat(20))],
  ['too-few', 'cards › sun › facts', (file) => file.cards[0].facts.pop()],
  ['repeated', 'cards › venus › image', (file) => (file.cards[2].image = 'sun.svg')],
  ['repeated', 'cards › venus › name › ca', (file) => (file.cards[2].name.ca = 'Sol')],
  ['repeated', 'cards › venus › clues › #1 › en', (file) => (file.cards[2].clues[0].en = file.cards[1].clues[1].en)],
  ['bad-picture', 'cards › sun › image', (file) => (file.cards[0].image = 'star.svg')],
  ['bad-picture', 'cards › sun › image', (file) => (file.cards[0].image = '../site/logo.svg')],
  ['bad-size', 'boards › #1 › pairs', (file) => (file.boards[0].pairs = 7)],
  ['unknown-card', 'boards › #1', (file) => (file.boards[0].cards[0] = 'vulcan')],
  ['unknown-board', 'defaultPairs', (file) => (file.defaultPairs = 10)],
  ['too-few-cards', 'boards › #4', (file) => file.cards.pop()],
])('the fault %s is placed at %s', (code, entry, edit) => {
  expect(parse(edited(edit))).toMatchObject({ faults: [{ code, entry }] });
});

test.each([
  ['a comma too many', '{\n"cards": [1,\n]\n}', '3'],
  ['a missing comma', '{\r\n"a": 1\r\n"b": 2}', '3'],
  ['a file cut short', '{\n"cards": [', '2'],
  ['an empty file', '', '1'],
])('%s is given its line', (_fault, text, detail) => {
  expect(parse(text)).toEqual({ faults: [{ code: 'not-json', entry: '', detail }] });
});

test('editing the file changes the next game, and losing it is a fault', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-memory-'));
  fs.cpSync(FOLDER, folder, { recursive: true });
  const firstName = async () => (await loadCardSet(folder)).boards[0].cards[0].name.en;
  expect(await firstName()).toBe('Sun');
  fs.writeFileSync(path.join(folder, 'memory.json'), TEXT.replace('"Sun"', '"Our star"'));
  expect(await firstName()).toBe('Our star');

  fs.rmSync(folder, { recursive: true });
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  expect(await loadCardSet(folder)).toMatchObject({ faults: [{ code: 'unreadable' }] });
  log.mockRestore();
});
