import { strToU8, zipSync } from 'fflate';
import { filesOf } from './check-draft';
import type { Draft } from './draft';

/** A zip of the draft's two text files and its pictures. JPEGs are compressed already, so it only stores them. */
export function archiveOf(draft: Draft, bytes: ReadonlyMap<string, Uint8Array>): Uint8Array<ArrayBuffer> {
  const { texts, pictures } = filesOf(draft);
  const files = [
    ...texts.map(({ name, content }) => [name, strToU8(content)]),
    ...draft.cards.flatMap(({ picture }, index) => (bytes.has(picture) ? [[pictures[index], bytes.get(picture)]] : [])),
  ];
  return new Uint8Array(zipSync(Object.fromEntries(files), { level: 0 }));
}
