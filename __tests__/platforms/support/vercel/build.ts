import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { NO_SETTINGS } from '@/scripts/harness/app';
import { npmCommand } from '@/scripts/harness/processes';
import { findNode } from '../nodes';
import { committed } from '../package';

const CLI = path.join(__dirname, 'cli');
const PROJECT = { projectId: 'prj_local', orgId: 'team_local', settings: { framework: 'nextjs' } };
const OFFLINE = { VERCEL_TELEMETRY_DISABLED: '1', NO_UPDATE_NOTIFIER: '1', npm_config_offline: 'true' };

/** Of what npm started the tests with, only where packages come from may steer the commands here. */
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|VERCEL|NODE_)/.test(name)),
);

const run = (cwd: string, program: string, args: string[], settings = {}) =>
  promisify(execFile)(program, args, { cwd, env: { ...inherited, ...settings } });

const npm = (cwd: string, ...args: string[]) =>
  run(cwd, ...npmCommand(...args, '--ignore-scripts', '--prefer-offline', '--no-audit'));

/** Makes a copy of the checkout for Vercel's own tool to build, with no account. */
export async function prepareBuild() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-vercel-'));
  const [checkout, cli, settings] = ['checkout', 'cli', 'settings'].map((name) => path.join(folder, name));
  const node = findNode(24) ?? process.execPath;
  const remove = () => fs.promises.rm(folder, { recursive: true });
  try {
    fs.cpSync(CLI, cli, { recursive: true });
    await run(folder, 'git', ['clone', (await committed(folder)).replace(/^git\+/, ''), checkout]);
    await Promise.all([
      // The tool's lockfile has its optional binaries for Linux alone, which `npm ci` refuses.
      npm(cli, 'install'),
      // The build installs again, from the cache that this fills.
      npm(checkout, 'ci', '--include=dev'),
    ]);
    fs.mkdirSync(path.join(checkout, '.vercel'));
    fs.writeFileSync(path.join(checkout, '.vercel/project.json'), JSON.stringify(PROJECT));
  } catch (error) {
    await remove();
    throw error;
  }
  const command = [path.join(cli, 'node_modules/vercel/dist/vc.js'), 'build', '--global-config', settings];
  return {
    folder,
    checkout,
    node,
    output: path.join(checkout, '.vercel/output'),
    /** Rejects, with the build's `stdout` and `stderr`, if it fails. */
    run: (target: 'production' | 'preview', env) =>
      run(checkout, node, [...command, '--target', target], {
        ...NO_SETTINGS,
        ...OFFLINE,
        ...env,
        CI: '1',
        VERCEL_ENV: target,
        NEXT_ENABLE_ADAPTER: '1',
        PATH: [path.dirname(node), process.env.PATH].join(path.delimiter),
      }),
    remove,
  };
}
