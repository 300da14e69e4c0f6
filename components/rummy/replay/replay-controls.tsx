import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import felt from '@/components/rummy/room/felt.module.css';
import styles from './replay.module.css';
import type { Playback } from './use-playback';

const ICONS = {
  first: 'M6 6v12M18 6l-8 6 8 6z',
  previous: 'm15 6-7 6 7 6',
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M8 6v12M16 6v12',
  next: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l8 6-8 6z',
};

export function ReplayControls({ playback }: { readonly playback: Playback }): ReactNode {
  const t = useTranslations('rooms.replay');
  const { step, last, isPlaying, seek, toggle } = playback;

  function button(name: keyof typeof ICONS, onClick: () => void, look = felt.quiet): ReactNode {
    return (
      <button type="button" className={look} aria-label={t(name)} title={t(name)} onClick={onClick}>
        <svg aria-hidden viewBox="0 0 24 24">
          <path d={ICONS[name]} />
        </svg>
      </button>
    );
  }

  return (
    <div role="group" aria-label={t('controls')} className={styles.controls}>
      <div className="flex grow basis-64 items-center gap-3">
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t('slider')}
          aria-valuetext={t('position', { step, last })}
          onChange={(event) => seek(event.target.valueAsNumber)}
        />
        <span aria-hidden className="min-w-18 text-right font-bold whitespace-nowrap tabular-nums">
          {step} / {last}
        </span>
      </div>
      <div className="flex gap-2">
        {button('first', () => seek(0))}
        {button('previous', () => seek(step - 1))}
        {button(isPlaying ? 'pause' : 'play', toggle, felt.gold)}
        {button('next', () => seek(step + 1))}
        {button('last', () => seek(last))}
      </div>
      <p className={`${felt.soft} m-0 hidden text-sm lg:block`}>{t('keys')}</p>
    </div>
  );
}
