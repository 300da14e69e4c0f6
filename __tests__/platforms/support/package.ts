import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { UNPRIVILEGED } from '@/scripts/harness/processes';

/** What `npm test` was started with must not steer the npm commands that it runs, except for where packages come from. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
);

/** At a low priority, so that the journeys in the other worker keep their pace. */
async function run(cwd: string, ...command: string[]) {
  return (await promisify(execFile)('nice', command, { cwd, env })).stdout;
}

export const packed = async (folder: string) => {
  const [{ filename }] = JSON.parse(await run('.', 'npm', 'pack', '--json', '--pack-destination', folder));
  return path.join(folder, filename);
};

/** A repository with the checkout as it is now, so that what isn't committed yet is tested too. */
export async function committed(folder: string) {
  const repository = path.join(folder, 'sobremesa.git');
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((to) => [
    '-c',
    to,
  ]);
  const git = (...args: string[]) => run('.', 'git', ...settings, '--git-dir', repository, '--work-tree', '.', ...args);
  await run(folder, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git('commit', '--message', 'Test');
  return `git+file://${repository}`;
}

/** Installs the package outside the checkout, where the user who will run it can't write. */
export async function installPackage(sourceIn: (folder: string) => Promise<string>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-package-'));
  async function remove() {
    await run(folder, 'chmod', '-R', 'u+w', '.');
    await fs.promises.rm(folder, { recursive: true });
  }
  try {
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await sourceIn(folder));
    await run(folder, 'chmod', '-R', 'a+rX,a-w', '.');
  } catch (error) {
    await remove();
    throw error;
  }
  const bin = path.join(folder, 'node_modules/.bin/sobremesa');
  return {
    /** How to start the site from it. */
    options: { bin, cwd: folder, user: UNPRIVILEGED },
    /** Runs the command as a shell would. Rejects, with its `code` and output, unless it exits with 0. */
    run: (args: string[], settings = {}) =>
      promisify(execFile)(bin, args, { cwd: folder, env: { PATH: process.env.PATH, ...settings }, ...UNPRIVILEGED }),
    remove,
  };
}
