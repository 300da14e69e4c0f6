/** Work that the server doesn't have, held in the tab's own storage across a reload. It goes when the tab is closed. */
import { storageKeyOf } from '@/lib/storage-keys';

/** By key, the way to read the work as it is now. */
const readers = new Map<string, () => unknown>();

function write(key: string, work: unknown): void {
  try {
    if (work === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(work));
  } catch (error) {
    console.warn(`"${key}" could not be kept:`, error);
  }
}

function writeAll(): void {
  for (const [key, read] of readers) write(key, read());
}

/**
 * Gives what the page before a reload kept under this name. From then on it keeps what `read` gives, which is null
 * when there is nothing to lose. That can be megabytes, so it is written only when the page goes out of sight.
 */
export function keepOverReload<Work>(name: string, read: () => Work | null): Work | null {
  const key = storageKeyOf(name);
  // The same name again, in the same tab: the work is still in memory.
  const earlier = readers.get(key);
  readers.set(key, read);
  if (earlier) return earlier() as Work | null;
  document.addEventListener('visibilitychange', writeAll);
  window.addEventListener('pagehide', writeAll);
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch (error) {
    console.warn(`"${key}" could not be read from storage:`, error);
    return null;
  }
}
