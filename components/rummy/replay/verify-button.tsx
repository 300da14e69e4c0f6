import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import felt from '../felt/felt.module.css';
import { keptShuffle } from '../room/kept-shuffle';
import { Dialog } from '@/components/site/dialog';
import type { RummyTypes } from '@/lib/games/rummy/types';
import type { Kept, Verdict } from '@/lib/games/rummy/verify';
import type { Replay } from '@/lib/games/table';
import { ShuffleValues } from './shuffle-values';
import { VerdictList } from './verdict-list';

type Progress = 'working' | 'unavailable' | { readonly verdict: Verdict; readonly kept: Kept };

export function VerifyButton({ replay }: { readonly replay: Replay<RummyTypes> }): ReactNode {
  const t = useTranslations('rooms.verify');
  const [isOpen, setOpen] = useState(false);
  const [progress, setProgress] = useState<Progress>('working');

  async function run(): Promise<void> {
    setProgress('working');
    setOpen(true);
    const checker = await import('@/lib/games/rummy/verify').catch(() => null);
    const kept = keptShuffle(replay.table);
    setProgress(checker ? { verdict: checker.verify(replay, kept), kept } : 'unavailable');
  }

  return (
    <>
      <button type="button" className={felt.cream} aria-haspopup="dialog" onClick={run}>
        {t('button')}
      </button>
      <Dialog title={t('title')} isOpen={isOpen} onClose={() => setOpen(false)}>
        <div role="status">
          {typeof progress === 'string' ? <p>{t(progress)}</p> : <VerdictList verdict={progress.verdict} />}
        </div>
        {typeof progress !== 'string' && <ShuffleValues table={replay.table} kept={progress.kept} />}
      </Dialog>
    </>
  );
}
