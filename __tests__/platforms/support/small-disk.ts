import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { whenReady } from '@/scripts/harness/processes';

export const MEGABYTE = 1024 * 1024;

export const canMount = () => spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', os.tmpdir()]).status === 0;

/** A real file system that can be filled. It is mounted in a process's own namespace, and so goes when that does. */
export async function mountSmallDisk(megabytes: number) {
  const mountPoint = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-disk-'));
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = await whenReady(spawn('unshare', ['-rm', 'sh', '-c', script, mountPoint]), /mounted/);
  const root = `/proc/${holder.child.pid}/root${mountPoint}`;
  const filler = path.join(root, 'another-program');
  return {
    dataFolder: path.join(root, 'data'),
    /** Takes all the room, but for so many megabytes. */
    fill(megabytesLeft = 0) {
      const { bavail, bsize } = fs.statfsSync(root);
      fs.appendFileSync(filler, Buffer.alloc(bavail * bsize - megabytesLeft * MEGABYTE));
    },
    makeRoom: () => fs.rmSync(filler),
    async remove() {
      await holder.end('SIGTERM');
      fs.rmdirSync(mountPoint);
    },
  };
}
