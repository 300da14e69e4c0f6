import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** `public` is left out: it is read when asked for, so a new deck or picture needs no build. */
const SOURCE_FOLDERS = ['app', 'components', 'db', 'lib', 'scripts/launcher'];
const isSourceFile = (/** @type {string} */ name) => /\.(m?js|json|ts)$/.test(name) && name !== 'next-env.d.ts';

/** Contents rather than dates, which a clone, a copy or a change of branch all disturb. */
function hashOfSources() {
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name)),
  );
  const top = [...fs.readdirSync('.').filter(isSourceFile), 'scripts/check-deck.ts'];
  const hash = createHash('sha256');
  for (const file of [...top, ...nested].sort()) {
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(`\0${file}\0`).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * Makes a folder of the checkout again, unless it was last made from the same sources.
 * @param {string} folder
 * @param {() => Promise<void>} make
 */
export async function whenStale(folder, make) {
  const stamp = path.join(folder, 'sources.sha256');
  const sources = hashOfSources();
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === sources) return;
  fs.rmSync(stamp, { force: true });
  await make();
  fs.writeFileSync(stamp, sources);
}
