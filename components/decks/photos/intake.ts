import { withoutControls } from '@/lib/decks/names';
import { OWN_LIMITS } from '@/lib/decks/own-deck';
import { readDeck } from '@/lib/decks/who-is-who/deck-files';
import { addCard } from '@/lib/decks/who-is-who/draft';
import { isPlainText } from '@/lib/decks/who-is-who/lines';
import { applyTexts, deckFileFor, putText, readTexts } from '@/lib/decks/who-is-who/texts';
import { nameFromFile } from '@/lib/decks/who-is-who/typing';
import { CARD_FILES, CONFIG_FILE, DECK_LIMITS, isTextFile } from '@/lib/decks/who-is-who/words';
import { attempt, type DeckActions, type Trouble } from '../actions';
import type { DraftStore } from '../draft-store';
import { unzip } from './given-files';
import { asPicture, shrink } from './shrink';

/** What operating systems leave in folders. */
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

export type Unfit = 'unreadable' | 'largePhoto' | 'badZip' | 'otherText' | 'badText' | 'repeated' | 'full';

export interface Skipped {
  readonly file: File;
  readonly reason: { readonly unfit: Unfit } | { readonly trouble: Trouble };
}

export type Upload = (bytes: Uint8Array) => ReturnType<DeckActions['addPicture']>;
export type ReadText = (bytes: Uint8Array) => ReturnType<DeckActions['readText']>;

interface Intake {
  readonly store: DraftStore;
  readonly upload: Upload;
  readonly readText: ReadText;
  readonly originals: Map<string, Blob>;
  readonly onSkip: (skipped: Skipped) => void;
  readonly onProgress: (done: number, total: number) => void;
}

async function opened(file: File, { store, onSkip }: Intake): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  const files = file.size > OWN_LIMITS.zipBytes ? null : await unzip(file).catch(() => null);
  const title = withoutControls(file.name.slice(0, -'.zip'.length).slice(0, OWN_LIMITS.title));
  if (files) store.edit((draft) => (draft.title ? draft : { ...draft, title }));
  else onSkip({ file, reason: { unfit: 'badZip' } });
  return files ?? [];
}

async function textOf(file: File, { readText }: Intake): Promise<string | Skipped['reason']> {
  const bytes = file.size > DECK_LIMITS.fileBytes ? null : await file.arrayBuffer().catch(() => null);
  if (!bytes) return { unfit: 'badText' };
  const answer = await attempt(readText(new Uint8Array(bytes)));
  if ('text' in answer) return isPlainText(answer.text) ? answer.text : { unfit: 'badText' };
  return answer.refusal === 'not-text' ? { unfit: 'badText' } : { trouble: answer.refusal };
}

async function takeTexts(files: File[], intake: Intake): Promise<void> {
  const { store, onSkip } = intake;
  // Of two files of a kind, the one that the reader would choose.
  const rank = ({ name }: File): number => [CONFIG_FILE, ...CARD_FILES].reverse().indexOf(name.toLowerCase());
  const taken = new Set<boolean>();
  for (const file of files.toSorted((a, b) => rank(b) - rank(a))) {
    const name = deckFileFor(file.name);
    if (!name || taken.has(name === CONFIG_FILE)) {
      onSkip({ file, reason: { unfit: 'otherText' } });
      continue;
    }
    const content = await textOf(file, intake);
    if (typeof content !== 'string') onSkip({ file, reason: content });
    else store.edit((draft) => putText(draft, { name, content }));
    taken.add(name === CONFIG_FILE);
  }
}

async function takePhoto(photo: File, { store, upload, originals }: Intake): Promise<Skipped['reason'] | null> {
  const { cards } = store.read().draft;
  const [file, size] = [withoutControls(photo.name.slice(-255)), photo.size];
  if (cards.some((card) => card.file === file && card.size === size)) return { unfit: 'repeated' };
  if (cards.length >= DECK_LIMITS.cards) return { unfit: 'full' };
  if (size > OWN_LIMITS.photoBytes) return { unfit: 'largePhoto' };
  const bytes = await shrink(asPicture(photo)).catch(() => null);
  if (!bytes) return { unfit: 'unreadable' };
  const answer = await attempt(upload(bytes));
  if ('refusal' in answer) return { trouble: answer.refusal };
  originals.set(answer.picture, asPicture(photo));
  store.edit((draft) => addCard(draft, { picture: answer.picture, name: nameFromFile(file), file, size }));
  return null;
}

/** Adds photos, text files and zips of them to the draft. Whatever can't be used is reported, and the rest goes on. */
export async function takeIn(given: readonly File[], intake: Intake): Promise<void> {
  const { store, onSkip, onProgress } = intake;
  const all: File[] = [];
  for (const file of given) all.push(...(await opened(file, intake)));
  const files = all.filter(({ name }) => !CLUTTER.test(name));
  await takeTexts(
    files.filter(({ name }) => isTextFile(name)),
    intake,
  );

  const photos = files.filter(({ name }) => !isTextFile(name));
  // A folder may hold more pictures than fit, so those that the text files list go first.
  const { deck } = readDeck({ texts: store.read().draft.texts, pictures: photos.map(({ name }) => name) });
  const isListed = ({ name }: File): number => Number(deck.cards.some(({ image }) => image === name));
  photos.sort((a, b) => isListed(b) - isListed(a) || a.name.localeCompare(b.name, undefined, { numeric: true }));
  for (const [done, file] of photos.entries()) {
    onProgress(done, photos.length);
    const reason = await takePhoto(file, intake);
    if (reason) onSkip({ file, reason });
  }

  // Files with nothing to say about them, and no tagging to overwrite, need no second look.
  store.edit((draft) => {
    const { errors, warnings } = readTexts(draft);
    return errors.length + warnings.length + draft.traits.length === 0 ? applyTexts(draft) : draft;
  });
}
