import { unzipSync } from 'fflate';
import { useEffect, useEffectEvent, useState } from 'react';
import { OWN_LIMITS } from '@/lib/decks/own-deck';

const MOST_FILES = 1000;

/** The files in a zip, whatever folders they are in. Throws if it is damaged, or too large once opened. */
export async function unzip(zip: File): Promise<File[]> {
  let bytes = 0;
  let count = 0;
  const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter({ name, size, originalSize }) {
      bytes += Math.max(size, originalSize);
      if (bytes > OWN_LIMITS.zipBytes || ++count > MOST_FILES) throw new Error('The zip is too large.');
      return !/[/\\]$/.test(name);
    },
  });
  return Object.entries(entries).map(
    ([path, content]) => new File([new Uint8Array(content)], path.replace(/^.*[/\\]/, '')),
  );
}

const DEEPEST_FOLDER = 3;

async function filesIn(entry: FileSystemEntry, depth: number): Promise<File[]> {
  if (entry.isFile) {
    // One that can't be opened goes on empty, to be reported by name with the other unreadable ones.
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => resolve([file]),
        () => resolve([new File([], entry.name)]),
      ),
    );
  }
  if (depth === DEEPEST_FOLDER || entry.name.startsWith('.')) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner, depth + 1)));
  }
}

async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry, 0) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Takes files and folders dropped anywhere on the page. Says whether some are being held over it. */
export function usePageDrop(onFiles: (files: File[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act?: (data: DataTransfer) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.(event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => setDepth((entered) => entered + 1));
    on('dragleave', () => setDepth((entered) => Math.max(0, entered - 1)));
    on('dragover');
    on('drop', (data) => {
      setDepth(0);
      void droppedFiles(data).then((files) => take(files));
    });
    return () => listening.abort();
  }, []);

  return depth > 0;
}
