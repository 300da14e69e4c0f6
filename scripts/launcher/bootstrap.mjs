/**
 * What the npm scripts run in a checkout. It has to work before anything is installed, so it is plain JavaScript
 * with no dependencies: it installs, compiles the launcher if it has changed, and hands over to tasks.ts.
 */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { endWithParent } from './stopping.mjs';
import { whenStale } from './when-stale.mjs';

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major * 100 + minor < 2019) fail(`Sobremesa needs Node.js 20.19 or later, and this is ${process.version}.`);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
const packagesIn = (lockfile) =>
  fs.existsSync(lockfile) ? JSON.parse(fs.readFileSync(lockfile, 'utf8')).packages : {};

/** npm records what it has installed once it has finished, so an interrupted install counts as none. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, wanted]) => !name || installed[name]?.version === wanted.version || (wanted.optional && !installed[name]),
  );
}

function install() {
  console.error('Installing the packages that Sobremesa needs. This takes about a minute, once.');
  // The flags override what this run inherits from `npm install --global` or `npm pack --dry-run`.
  const flags = '--include=dev --ignore-scripts --prefer-offline --global=false --dry-run=false --prefix=.';
  // Standard output is kept for the command's own result, which may be JSON.
  const { status } = spawnSync(`npm ci ${flags}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail('The packages could not be installed: check the network, and try again.');
}

async function compileLauncher() {
  const { build } = await import('esbuild');
  fs.rmSync('dist', { recursive: true, force: true });
  await build({
    entryPoints: ['scripts/launcher/sobremesa.ts', 'scripts/launcher/tasks.ts'],
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    plugins: [
      {
        // Next has no map of its exports, so Node wants its modules' whole file names.
        name: 'next-file-names',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^next\// }, (to) => ({ path: `${to.path}.js`, external: true })),
      },
    ],
  });
}

const [task, ...args] = process.argv.slice(2);
// npm runs `prepare` after every plain install too, but only an install from a git address needs a build then.
const isGitInstall = /[\\/]git-clone[^\\/]*$/.test(process.cwd());
// npm passes --global on to the install that prepares its clone, and the two then write over each other.
if (isGitInstall && process.env.npm_config_global === 'true') {
  fail("npm can't install this from git with --global: run npm pack on the address, and install that file instead.");
}

if (task !== 'prepare' || isGitInstall) {
  checkNode();
  endWithParent();
  process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
  if (!isInstalled()) install();
  if (task !== 'install') {
    await whenStale('dist', compileLauncher);
    const { runTask } = await import(pathToFileURL(path.resolve('dist/tasks.mjs')).href);
    await runTask(task, args);
  }
}
