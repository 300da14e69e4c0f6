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

/**
 * Names a living process, or gives null. An id alone is not enough: after a power cut another program may have it,
 * and a killed process keeps it until its parent notices. Linux tells both, by the start time and the state.
 */
function identityOf(pid: number): string | null {
  if (!(pid > 0) || !isRunning(pid)) return null;
  const file = path.join(/* turbopackIgnore: true */ '/proc', String(pid), 'stat');
  if (!fs.existsSync(file)) return String(pid);
  const fields = fs
    .readFileSync(file, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ');
  const [state, startTime] = [fields[0], fields[19]];
  return state === 'Z' ? null : `${pid} ${startTime}`;
}

/**
 * PGlite has no lock of its own, and two processes on one folder lose rows or ruin it. The lock lasts as long as its
 * process: one that expires unless renewed would pass to a second start while the first is stopped with Ctrl+Z, and
 * the first, once resumed, writes before it can notice. Returns the release.
 */
export function lockFolder(folder: string): () => void {
  const file = path.join(/* turbopackIgnore: true */ folder, 'lock');
  for (;;) {
    try {
      fs.writeFileSync(file, String(identityOf(process.pid)), { flag: 'wx' });
      return () => fs.rmSync(file, { force: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const holder = fs.readFileSync(file, 'utf8');
    const pid = parseInt(holder, 10);
    if (pid !== process.pid && identityOf(pid) === holder) {
      throw new SetupError(`The data folder ${folder} is in use by process ${pid}: stop it, or set SOBREMESA_DATA.`);
    }
    fs.rmSync(file, { force: true });
  }
}
