import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { loadSettings } from '@/scripts/launcher/settings';

let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-settings-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

function load(files, settings = {}) {
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), content);
  return { report: loadSettings(folder, settings).join('\n'), settings };
}

const LINE = 'SOBREMESA_DATA=Escola Gaudí';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte order mark', `\ufeff${LINE}\r\n`],
  ['a byte order mark before a comment', `\ufeff# The school\n${LINE}\n`],
  ['a line of spaces', `PORT=80\n \n${LINE}\n`],
  ['an indented comment', `PORT=80\n  # The school\n${LINE}\n`],
  ['a line of plain words', `PORT=80\nour settings\n${LINE}\n`],
  ['UTF-16, as PowerShell writes it', utf16(`\ufeff${LINE}\r\n`)],
  ['UTF-16 with the big end first', utf16(`\ufeff${LINE}\r\n`).swap16()],
  ['Windows-1252', Buffer.from(`${LINE}\r\n`, 'latin1')],
  ['old Mac line ends', `PORT=80\r${LINE}\r`],
  ['export, spaces, quotes and a comment', 'export SOBREMESA_DATA = "Escola Gaudí" # ours'],
])('a file with %s keeps its setting', (_how, content) => {
  const { report, settings } = load({ '.env': content });
  expect(settings.SOBREMESA_DATA).toBe('Escola Gaudí');
  expect(report).toMatch(/^Settings read from .*\.env: .*SOBREMESA_DATA\./);
});

test('the environment comes before .env.local, and that before .env', () => {
  const files = { '.env.local': 'PORT=2\nAUTH_SECRET=local', '.env': 'AUTH_SECRET=shared\nSOBREMESA_DATA=d' };
  const { report, settings } = load(files, { PORT: '1' });
  expect(settings).toEqual({ PORT: '1', AUTH_SECRET: 'local', SOBREMESA_DATA: 'd' });
  expect(report.match(/\w+(?= is left out, because)/g)).toEqual(['PORT', 'AUTH_SECRET']);
});

test('what is left out is named, and no value is repeated', () => {
  const lines = ['# A note', 'set AUTH_SECRET=hunter2', 'KEY="two\nhunter2"', 'hunter2 again', 'PORT=hunter2'];
  const { report } = load({ '.env': lines.join('\n') });
  expect(report.match(/Line \d+/g)).toEqual(['Line 2', 'Line 5']);
  expect(report).not.toContain('hunter2');
});

test('a name in lower case is pointed out', () => {
  expect(load({ '.env': 'sobremesa_data=school' }).report).toContain('write it as SOBREMESA_DATA');
});

test('a file that Notepad renamed is pointed out', () => {
  const { report, settings } = load({ '.env.txt': LINE });
  expect(report).toMatch(/^No settings file.*\n.*\.env\.txt is not read/);
  expect(settings).toEqual({});
});

test.each([
  ['a line that PowerShell added to UTF-8', Buffer.concat([Buffer.from('PORT=3000\n'), utf16(LINE)]), 'one encoding'],
  ['UTF-16 with no mark', utf16(LINE), 'save it again'],
  ['rich text', `{\\rtf1\\ansi ${LINE}}`, 'plain text'],
  ['a Windows path that double quotes garble', 'SOBREMESA_DATA="C:\\new\\data"', 'quotes'],
  ['curly quotes', 'SOBREMESA_DATA=“school”', 'quotes'],
])('%s stops the start, with its cause', (_how, content, cause) => {
  expect(() => load({ '.env': content })).toThrow(cause);
});

test('a Windows path with no quotes is taken as written', () => {
  expect(load({ '.env': 'SOBREMESA_DATA=C:\\new\\data' }).settings.SOBREMESA_DATA).toBe('C:\\new\\data');
});
