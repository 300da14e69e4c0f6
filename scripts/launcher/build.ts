import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@/db/environment';
import { loadSettings } from './settings';
import { onStop } from './stopping.mjs';
import { whenStale } from './when-stale.mjs';

/** Runs Next's own command, which ends when this process is told to. It prints to standard error. */
export async function runNext(args: readonly string[], mode: 'development' | 'production'): Promise<void> {
  // Next reads the settings files too, but only those in UTF-8.
  const env = { ...process.env };
  loadSettings(process.cwd(), env);
  const next = spawn(process.execPath, ['node_modules/next/dist/bin/next', ...args], {
    env: { ...env, NODE_ENV: mode, NEXT_TELEMETRY_DISABLED: '1' },
    stdio: ['ignore', 2, 2],
  });
  let isStopping = false;
  const stopListening = onStop(() => {
    isStopping = true;
    next.kill();
  });
  const [code] = await once(next, 'exit');
  stopListening();
  if (isStopping) process.exit(args[0] === 'dev' ? 0 : 1);
  if (code !== 0) throw new SetupError(`next ${args[0]} failed: its messages are above.`);
}

/**
 * The build reaches the packages that it doesn't bundle through links with hashed names, and npm packs no links.
 * Each becomes a tiny package that passes the real one on, wherever that is installed. Next has no setting for this,
 * so the tests of the installed package fail if an upgrade changes those links.
 */
function replaceLinks(folder: string, scope = ''): void {
  for (const entry of fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : []) {
    const link = path.join(folder, entry.name);
    if (entry.name.startsWith('@')) replaceLinks(link, `${entry.name}/`);
    if (!entry.isSymbolicLink()) continue;
    const real = JSON.stringify(scope + entry.name.replace(/-[0-9a-f]+$/, ''));
    const files = {
      'package.json': JSON.stringify({ exports: { import: './index.mjs', require: './index.cjs' } }),
      'index.cjs': `module.exports = require(${real});`,
      'index.mjs': `import * as real from ${real}; export * from ${real}; export default real.default;`,
    };
    fs.unlinkSync(link);
    fs.mkdirSync(link);
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(link, name), text);
  }
}

export function buildWhenStale(): Promise<void> {
  return whenStale('.next', async () => {
    console.error('Building the site. This takes about a minute, and happens again only when the code changes.');
    await runNext(['build'], 'production');
  });
}

/** A build that `npm pack` can carry. */
export async function buildForPackage(): Promise<void> {
  await buildWhenStale();
  replaceLinks('.next/node_modules');
}
