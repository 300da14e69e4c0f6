import { storageKeyOf } from '@/lib/storage-keys';

/** Where storage is forbidden or full, the game goes on and the values last until the page is closed. */
const unstored = new Map<string, string | null>();
const watchers = new Set<() => void>();

export function recall(name: string): string | null {
  if (unstored.has(name)) return unstored.get(name) ?? null;
  try {
    return localStorage.getItem(storageKeyOf(name));
  } catch (error) {
    console.warn(`"${name}" could not be read from storage:`, error);
    unstored.set(name, null);
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(storageKeyOf(name), value);
    unstored.delete(name);
  } catch (error) {
    console.warn(`"${name}" could not be stored:`, error);
    unstored.set(name, value);
  }
  for (const watcher of watchers) watcher();
}

/** Calls back whenever this page remembers something. Returns the way to stop. */
export function watchStorage(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
