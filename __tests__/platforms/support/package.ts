import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { NO_SETTINGS } from '@/scripts/harness/app';
import { IS_WINDOWS, npmCommand, UNPRIVILEGED, whenReady } from '@/scripts/harness/processes';

/** What `npm test` was started with must not steer the npm commands that it runs, except for where packages come from. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
);

/** Lowers a process's priority, so that the journeys in the other worker keep their pace. */
function giveWay({ pid }) {
  if (pid) os.setPriority(pid, os.constants.priority.PRIORITY_BELOW_NORMAL);
}

async function run(cwd: string, program: string, args: string[]) {
  const running = promisify(execFile)(program, args, { cwd, env });
  giveWay(running.child);
  return (await running).stdout;
}

/** Lets everyone read all that is in a folder, and its owner write there or nobody. */
function setWritable(folder: string, isWritable: boolean) {
  for (const name of ['', ...fs.readdirSync(folder, { recursive: true })]) {
    const stats = fs.lstatSync(path.join(folder, name));
    const mode = (stats.isDirectory() || stats.mode & 0o111 ? 0o555 : 0o444) | (isWritable ? 0o200 : 0);
    if (!stats.isSymbolicLink()) fs.chmodSync(path.join(folder, name), mode);
  }
}

export const packed = async (folder: string) => {
  const [{ filename }] = JSON.parse(await run('.', ...npmCommand('pack', '--json', '--pack-destination', folder)));
  return path.join(folder, filename);
};

/** A repository with the checkout as it is now, so that what isn't committed yet is tested too. */
export async function committed(folder: string) {
  const repository = path.join(folder, 'sobremesa.git');
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((to) => [
    '-c',
    to,
  ]);
  const git = (...args: string[]) =>
    run('.', 'git', [...settings, '--git-dir', repository, '--work-tree', '.', ...args]);
  await run(folder, 'git', ['init', '--bare', repository]);
  await git('add', '--all');
  await git('commit', '--message', 'Test');
  return `git+${pathToFileURL(repository)}`;
}

/** Installs the package outside the checkout, where the user who will run it can't write. */
export async function installPackage(sourceIn: (folder: string) => Promise<string>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-package-'));
  async function remove() {
    setWritable(folder, true);
    await fs.promises.rm(folder, { recursive: true });
  }
  try {
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    await run(folder, ...npmCommand('install', '--prefer-offline', '--no-audit', '--no-fund', await sourceIn(folder)));
    setWritable(folder, false);
  } catch (error) {
    await remove();
    throw error;
  }
  // On Windows npm makes a batch file in place of the link, which is no script for Node.
  const bin = path.join(folder, 'node_modules', IS_WINDOWS ? 'sobremesa/dist/sobremesa.mjs' : '.bin/sobremesa');
  const [program, ...first] = IS_WINDOWS ? [process.execPath, bin] : [bin];
  return {
    /** How to start the site from it. */
    options: { bin, cwd: folder, user: UNPRIVILEGED },
    /** Runs the command as a shell would. Rejects, with its `code` and output, unless it exits with 0. */
    run: (args: string[], settings = {}) =>
      promisify(execFile)(program, [...first, ...args], {
        cwd: folder,
        env: { PATH: process.env.PATH, ...settings },
        ...UNPRIVILEGED,
      }),
    remove,
  };
}

/** Runs `npm start` in a fresh clone, with this Node.js and the npm beside it, and waits until the site is served. */
export async function startFreshClone(node: string) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-clone-'));
  const removeFolder = () => fs.promises.rm(folder, { recursive: true });
  try {
    await run(folder, 'git', ['clone', (await committed(folder)).replace('git+', ''), 'clone']);
    const PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
    const settings = { ...env, ...NO_SETTINGS, SOBREMESA_DATA: '', PORT: '0', PATH };
    const npm = spawn(...npmCommand('start'), { cwd: path.join(folder, 'clone'), env: settings });
    giveWay(npm);
    const closed = once(npm, 'close');
    const running = await whenReady(npm, /ready at \S+\n/);
    return {
      url: running.output().match(/ready at (\S+)/)[1],
      output: running.output,
      async remove() {
        npm.kill();
        await closed;
        await removeFolder();
      },
    };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}
