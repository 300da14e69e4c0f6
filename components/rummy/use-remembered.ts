import { useSyncExternalStore } from 'react';

const watchers = new Set<() => void>();
/** What storage refused to keep lasts as long as the page. */
const unstored = new Map<string, string>();

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function read(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? '';
  } catch (error) {
    console.warn('A preference could not be read:', error);
    unstored.set(key, '');
    return '';
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch (error) {
    console.warn('A preference could not be stored:', error);
    unstored.set(key, value);
  }
  for (const watcher of watchers) watcher();
}

/** A text that this browser remembers between games. It is empty at first, and null on the server. */
export function useRemembered(name: string): [string | null, (value: string) => void] {
  const key = `sobremesa.rummy.${name}`;
  const value = useSyncExternalStore(
    watch,
    () => read(key),
    () => null,
  );
  return [value, (next) => write(key, next)];
}
