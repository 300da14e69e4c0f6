import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { programIn } from '@/scripts/harness/processes';

/** The Node.js of a major version: this one, or one in the folders that `TEST_NODES` lists as a PATH would. */
export function findNode(major: number): string | undefined {
  const others = (process.env.TEST_NODES ?? '')
    .split(path.delimiter)
    .flatMap((folder) => programIn(folder, 'node') ?? []);
  const isWanted = (node) => execFileSync(node, ['--version'], { encoding: 'utf8' }).startsWith(`v${major}.`);
  return [process.execPath, ...others].find(isWanted);
}
