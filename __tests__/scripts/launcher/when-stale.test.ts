import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const checkout = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-stale-'));
afterAll(() => fs.rmSync(checkout, { recursive: true }));

const write = (file, text) => fs.writeFileSync(path.join(checkout, file), text);

/** Whether a start in the checkout builds. The build dies halfway if `isCutShort`. */
function builds(isCutShort = false) {
  const script = `import { whenStale } from '${pathToFileURL('scripts/launcher/when-stale.mjs')}';
    await whenStale('built', async () => { console.log('building'); if (${isCutShort}) process.exit(); });`;
  return execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: checkout }).length > 0;
}

test('the site is built when its code has changed, or the last build was cut short, and only then', () => {
  for (const folder of ['app', 'components', 'db', 'lib', 'scripts/launcher', 'public', 'built']) {
    fs.mkdirSync(path.join(checkout, folder), { recursive: true });
  }
  write('lib/rules.ts', 'one');
  expect(builds()).toBe(true);

  write('lib/rules.ts', 'one');
  write('public/config.txt', 'a new deck');
  expect(builds()).toBe(false);

  write('lib/rules.ts', 'two');
  expect(builds(true)).toBe(true);
  write('lib/rules.ts', 'one');
  expect(builds()).toBe(true);
});
