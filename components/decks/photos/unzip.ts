import { unzipSync } from 'fflate';
import { OWN_LIMITS } from '@/lib/decks/own/draft';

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
