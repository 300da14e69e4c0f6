import { useRef, useState } from 'react';
import type { DraftStore } from '../editor/draft-store';
import { type Skipped, takeIn, type Upload } from './intake';

export interface IntakeState {
  readonly progress: { readonly done: number; readonly total: number } | null;
  readonly skipped: readonly Skipped[];
  readonly take: (files: readonly File[]) => void;
  readonly forget: (skipped: readonly Skipped[]) => void;
}

/** Files given while others are on their way wait their turn. */
export function useIntake(store: DraftStore, upload: Upload): IntakeState {
  const [progress, setProgress] = useState<IntakeState['progress']>(null);
  const [skipped, setSkipped] = useState<readonly Skipped[]>([]);
  const queue = useRef(Promise.resolve());

  function take(files: readonly File[]): void {
    const onSkip = (one: Skipped): void => setSkipped((earlier) => [...earlier, one]);
    const onProgress = (done: number, total: number): void => setProgress({ done, total });
    setSkipped((earlier) => earlier.filter(({ file }) => !files.some(({ name }) => name === file.name)));
    const run = (): Promise<void> =>
      takeIn(files, { store, upload, onSkip, onProgress }).finally(() => setProgress(null));
    queue.current = queue.current.then(run, run);
  }

  const forget: IntakeState['forget'] = (gone) => setSkipped((all) => all.filter((one) => !gone.includes(one)));
  return { progress, skipped, take, forget };
}
