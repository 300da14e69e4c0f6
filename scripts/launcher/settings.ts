/** The settings files. A setting that is lost opens the wrong database, so nothing here is passed over in silence. */
import fs from 'node:fs';
import path from 'node:path';
import dotenv from 'dotenv';
import { SetupError } from '@/db/environment';
import { decodeText } from '@/lib/text';

/** The first to give a setting wins. */
const FILES = ['.env.local', '.env'];
/** What Notepad and Finder make of that name, and what is left when its dot is dropped. */
const MISNAMED = ['.env.txt', '.env.local.txt', '.env.rtf', 'env', 'env.txt'];
const KNOWN = /^(PORT$|SOBREMESA_|SMTP_|DATABASE_URL|POSTGRES_URL|AUTH_SECRET$)/i;

type Settings = Record<string, string | undefined>;

const isFile = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

function textOf(file: string): string {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch {
    throw new SetupError(`This user may not read ${file}: change its permissions.`);
  }
  const text = decodeText(bytes);
  if (text === null || text.startsWith('{\\rtf')) {
    throw new SetupError(`${file} is not plain text in one encoding: save it again as plain text, in UTF-8.`);
  }
  return text;
}

/** The numbers of the lines that are no setting, no comment and no part of a value. */
function strayLinesIn(text: string, values: readonly string[]): number[] {
  const isStray = (line: string): boolean =>
    /^[^#]/.test(line) &&
    Object.keys(dotenv.parse(line)).length === 0 &&
    !values.some((value) => value.includes('\n') && value.includes(line.replace(/["'`]$/, '')));
  return text.split(/\r\n|[\r\n]/).flatMap((line, index) => (isStray(line.trim()) ? index + 1 : []));
}

/** A folder whose name was garbled by its quotes would be made, empty, in place of the one that was meant. */
function checkFolder(name: string, file: string): void {
  if (!/^["'“”‘’«]|[\r\n]/.test(name) || fs.existsSync(path.resolve(path.dirname(file), name))) return;
  throw new SetupError(`The quotes around SOBREMESA_DATA in ${file} change its meaning: write it without them.`);
}

function loadFile(file: string, settings: Settings): string[] {
  const text = textOf(file);
  const given = dotenv.parse(text);
  const names = Object.keys(given);
  const taken = names.filter((name) => settings[name] === undefined);
  const overruled = names.filter((name) => !taken.includes(name) && settings[name] !== given[name]);
  if (taken.includes('SOBREMESA_DATA')) checkFolder(given.SOBREMESA_DATA, file);
  for (const name of taken) settings[name] = given[name];
  // Windows finds a setting whatever its case.
  const inLowerCase = taken.filter((name) => KNOWN.test(name) && settings[name.toUpperCase()] === undefined);
  return [
    `Settings read from ${file}: ${names.join(', ') || 'none'}.`,
    ...strayLinesIn(text, Object.values(given)).map((line) => `  Line ${line} is not NAME=value, and is left out.`),
    ...inLowerCase.map((name) => `  ${name} is left out: write it as ${name.toUpperCase()}.`),
    ...overruled.map((name) => `  ${name} is left out, because the environment or .env.local gives it too.`),
  ];
}

/** Adds the settings files in a folder to `settings`. Gives lines that say what was read, with no value in them. */
export function loadSettings(folder = process.cwd(), settings: Settings = process.env): string[] {
  const present = (names: string[]): string[] => names.map((name) => path.resolve(folder, name)).filter(isFile);
  const read = present(FILES).flatMap((file) => loadFile(file, settings));
  if (read.length > 0) return read;
  return [
    `No settings file: there is no .env in ${folder}.`,
    ...present(MISNAMED).map(
      (file) => `  ${path.basename(file)} is not read: if it holds settings, rename it to .env.`,
    ),
  ];
}
