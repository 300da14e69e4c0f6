import { useCallback, useRef, useState } from 'react';
import { pictureAddress } from '@/lib/decks/own-deck';
import { replacePicture } from '@/lib/decks/who-is-who/draft';
import { attempt, type Trouble } from '../actions';
import type { DraftStore } from '../draft-store';
import { type ReadText, type Skipped, takeIn, type Upload } from './intake';
import { type Frame, shrink } from './shrink';

export interface IntakeState {
  readonly progress: { readonly done: number; readonly total: number } | null;
  readonly skipped: readonly Skipped[];
  /** Files given while others are on their way wait their turn. */
  readonly take: (files: readonly File[]) => void;
  readonly forget: (skipped: readonly Skipped[]) => void;
  /** The photo at full size, if it was chosen since the page was opened. */
  readonly originalOf: (picture: string) => Blob | undefined;
  readonly reframe: (picture: string, frame: Frame) => Promise<Trouble | null>;
}

export function useIntake(store: DraftStore, upload: Upload, readText: ReadText): IntakeState {
  const [progress, setProgress] = useState<IntakeState['progress']>(null);
  const [skipped, setSkipped] = useState<readonly Skipped[]>([]);
  const [originals] = useState(() => new Map<string, Blob>());
  const queue = useRef(Promise.resolve());

  function take(files: readonly File[]): void {
    const onSkip = (one: Skipped): void => setSkipped((earlier) => [...earlier, one]);
    const onProgress = (done: number, total: number): void => setProgress({ done, total });
    setSkipped((earlier) => earlier.filter(({ file }) => !files.some(({ name }) => name === file.name)));
    const run = (): Promise<void> =>
      takeIn(files, { store, upload, readText, originals, onSkip, onProgress }).finally(() => setProgress(null));
    queue.current = queue.current.then(run, run);
  }

  async function sendFramed(picture: string, frame: Frame): ReturnType<Upload> {
    const photo = originals.get(picture) ?? (await (await fetch(pictureAddress(picture))).blob());
    const bytes = await shrink(photo, frame).catch(() => null);
    const answer = bytes ? await upload(bytes) : ({ refusal: 'not-a-picture' } as const);
    if ('picture' in answer) originals.set(answer.picture, photo);
    return answer;
  }

  async function reframe(picture: string, frame: Frame): Promise<Trouble | null> {
    const answer = await attempt(sendFramed(picture, frame));
    if ('refusal' in answer) return answer.refusal;
    store.edit((draft) => replacePicture(draft, picture, answer.picture));
    return null;
  }

  const forget: IntakeState['forget'] = (gone) => setSkipped((all) => all.filter((one) => !gone.includes(one)));
  const originalOf = useCallback((picture: string) => originals.get(picture), [originals]);
  return { progress, skipped, take, forget, originalOf, reframe };
}
