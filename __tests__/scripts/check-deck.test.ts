import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { checkDeckCommand } from '@/scripts/check-deck';
import { CLASSIC } from '../support/decks';

async function run(...args) {
  let output = '';
  process.env.LC_ALL = 'en_GB.UTF-8';
  const spies = [
    jest.spyOn(console, 'error').mockImplementation((text) => (output += `${text}\n`)),
    jest.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
      output += text;
      done();
      return true;
    }),
  ];
  const code = await checkDeckCommand(args).finally(() => spies.forEach((spy) => spy.mockRestore()));
  return { code, output };
}

test('a sound deck exits 0, and its JSON lists the traits and the cards', async () => {
  const { code, output } = await run(CLASSIC, '--json');
  const { traits, cards, errors, warnings } = JSON.parse(output);
  expect([code, errors, warnings, cards.length]).toEqual([0, [], [], 12]);
  expect(traits).toEqual({ ulleres: ['si', 'no'], barba: ['si', 'no'], cabell: ['ros', 'castany', 'bru'] });
  expect(cards[0]).toEqual({ image: 'Anna.svg', traits: { ulleres: 'si', barba: 'no', cabell: 'ros' } });
});

test('a broken deck exits 1, and gives each error its file, line and sentence', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'deck-'));
  cpSync(CLASSIC, folder, { recursive: true });
  appendFileSync(path.join(folder, 'imatges.txt'), 'Zoe.svg : ulleres si , barba no , cabell ros\n');
  // A link that leads nowhere is no file, whatever it is called. Windows lets anyone make a junction.
  for (const name of ['Zoe.svg', 'notes.txt']) symlinkSync('nowhere', path.join(folder, name), 'junction');
  const [json, text] = [await run('--json', folder), await run(folder)];
  rmSync(folder, { recursive: true });

  expect([json.code, text.code]).toEqual([1, 1]);
  expect(JSON.parse(json.output).errors).toEqual([
    { code: 'missing-image', file: 'imatges.txt', line: 13, message: expect.stringContaining('“Zoe.svg”') },
    { code: 'same-traits', file: 'imatges.txt', line: 13, message: expect.stringContaining('“Anna.svg”') },
  ]);
  expect(text.output).toMatch(/^imatges.txt:13: Error \(missing-image\).*\n.*\nThe deck has 2 errors/);
});

test('a path that is no folder, or no path at all, says what to give', async () => {
  expect(await run(path.join(CLASSIC, 'config.txt'))).toEqual({
    code: 1,
    output: expect.stringContaining('not a folder'),
  });
  expect(await run('--json')).toEqual({ code: 2, output: expect.stringContaining('Usage') });
});
