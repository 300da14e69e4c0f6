import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from './disk-full';

const MEGABYTE = 1024 * 1024;
/** One new log file, which takes 16 MB, and the pages of the statement that needs it. */
export const ROOM_MEGABYTES = 20;
const RETRY_MS = 2000;

export const isOutOfRoom = (error: unknown): boolean => ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '');

/** A file system that doesn't say how much it has left is taken to have enough. */
function freeMegabytes(folder: string): number {
  try {
    const { blocks, bavail, bsize } = fs.statfsSync(folder);
    return blocks > 0 ? (bavail * bsize) / MEGABYTE : Infinity;
  } catch {
    return Infinity;
  }
}

/** Whether the disk under a folder has room for the database to write. It tells the operator of each change. */
export class Disk {
  private isFull = false;
  private retryAt = 0;

  constructor(private readonly folder: string) {}

  /** Cheap enough to ask before every statement. */
  hasRoom(): boolean {
    if (freeMegabytes(this.folder) < ROOM_MEGABYTES) {
      this.markFull();
    } else if (this.isFull && performance.now() >= this.retryAt && this.takes(ROOM_MEGABYTES)) {
      this.isFull = false;
      console.error(`The disk of ${this.folder} has room again.`);
    }
    return !this.isFull;
  }

  /** Finds out by writing, which also meets a quota that the free space doesn't show. */
  takes(megabytes: number): boolean {
    const file = path.join(/* turbopackIgnore: true */ this.folder, 'room-check');
    // Random, because some file systems store zeros in no room at all.
    const chunk = randomBytes(MEGABYTE);
    try {
      for (let written = 0; written < megabytes; written++) fs.appendFileSync(file, chunk);
      return true;
    } catch (error) {
      if (!isOutOfRoom(error)) throw error;
      this.markFull();
      this.retryAt = performance.now() + RETRY_MS;
      return false;
    } finally {
      fs.rmSync(file, { force: true });
    }
  }

  markFull(): void {
    if (this.isFull) return;
    this.isFull = true;
    console.error(
      `The disk of ${this.folder} is full: nothing can be saved until it has ${ROOM_MEGABYTES} MB free. ` +
        'Make room, and play goes on by itself.',
    );
  }
}
