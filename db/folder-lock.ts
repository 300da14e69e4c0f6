import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from './environment';

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** PGlite has no lock of its own, and two processes on one folder silently lose rows. Returns the release. */
export function lockFolder(folder: string): () => void {
  const file = path.join(/* turbopackIgnore: true */ folder, 'lock');
  for (;;) {
    try {
      fs.writeFileSync(file, String(process.pid), { flag: 'wx' });
      return () => fs.rmSync(file, { force: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const holder = Number(fs.readFileSync(file, 'utf8'));
    if (holder > 0 && holder !== process.pid && isRunning(holder)) {
      throw new SetupError(`The data folder ${folder} is in use by process ${holder}: stop it, or set SOBREMESA_DATA.`);
    }
    fs.rmSync(file, { force: true });
  }
}
