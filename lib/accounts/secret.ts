import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { dataFolder, isOnVercel, SetupError } from '@/db/environment';

let generated: string | undefined;

function readOrGenerate(): string {
  const file = path.join(/* turbopackIgnore: true */ dataFolder(), 'auth-secret');
  if (!fs.existsSync(file)) {
    fs.mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
    // Linking fails if the name is taken, so two processes starting together agree on one whole secret.
    const unfinished = `${file}.${process.pid}`;
    fs.writeFileSync(unfinished, randomBytes(32).toString('base64url'), { mode: 0o600 });
    try {
      fs.linkSync(unfinished, file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') fs.renameSync(unfinished, file);
    }
    fs.rmSync(unfinished, { force: true });
  }
  return fs.readFileSync(file, 'utf8').trim();
}

/** The key for session tokens: `AUTH_SECRET`, or one generated into the data folder. */
export function authSecret(): string {
  if (process.env.AUTH_SECRET) return process.env.AUTH_SECRET;
  if (isOnVercel()) throw new SetupError('Set AUTH_SECRET in the project settings, to 32 or more random characters.');
  return (generated ??= readOrGenerate());
}
