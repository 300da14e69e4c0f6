import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import felt from '../felt/felt.module.css';
import { TableIcon } from '../icons';
import styles from './replay.module.css';
import type { Playback } from './use-playback';

type Key = 'first' | 'previous' | 'play' | 'pause' | 'next' | 'last';

export function ReplayControls({ playback }: { readonly playback: Playback }): ReactNode {
  const t = useTranslations('rooms.replay');
  const { step, last, isPlaying, seek, toggle } = playback;

  function button(name: Key, onClick: () => void, look = felt.quiet): ReactNode {
    return (
      <button type="button" className={look} aria-label={t(name)} title={t(name)} onClick={onClick}>
        <TableIcon name={name} />
      </button>
    );
  }

  return (
    <div role="group" aria-label={t('controls')} className={styles.controls}>
      <div className="flex grow basis-64 items-center gap-3">
        <input
          type="range"
          className="form-range"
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
