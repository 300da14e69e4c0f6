import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ChoiceGroup } from '@/components/site/choice-group';
import { LevelChoice } from '@/components/table/level-choice';
import { MAX_CLUE_PAIRS } from '@/lib/games/memory/grid';
import { type Choices, OPPONENTS, optionsOf } from './choices';
import styles from './setup.module.css';

interface Props {
  /** The numbers of pairs on offer. */
  readonly sizes: readonly number[];
  readonly choices: Choices;
  readonly onChange: (change: Partial<Choices>) => void;
}

export function MoreOptions({ sizes, choices, onChange }: Props): ReactNode {
  const t = useTranslations('memory.setup');
  const { pairs, withClues } = optionsOf(choices);
  const hasRoomForClues = pairs <= MAX_CLUE_PAIRS;

  return (
    <details className={styles.options}>
      <summary>
        {t('options')} <small>{t('optionsHint')}</small>
      </summary>
      <div className="grid gap-4 pt-3">
        <div className={styles.opponents}>
          <ChoiceGroup
            legend={t('opponent')}
            options={OPPONENTS.map((value) => ({ value, label: t(`opponents.${value}`) }))}
            value={choices.opponent}
            onChange={(opponent) => onChange({ opponent })}
          />
        </div>
        {choices.opponent === 'computer' && (
          <LevelChoice
            legend={t('level')}
            hintFor={(level) => t(`levelHints.${level}`)}
            value={choices.level}
            onChange={(level) => onChange({ level })}
          />
        )}
        <ChoiceGroup
          legend={t('pairs')}
          options={sizes.map((value) => ({ value, label: value }))}
          value={pairs}
          onChange={(size) => onChange({ pairs: size })}
        />
        <ChoiceGroup
          legend={t('mode')}
          options={[
            { value: false, label: t('pictures'), hint: t('picturesHint') },
            { value: true, label: t('clues'), hint: t('cluesHint') },
          ]}
          value={withClues}
          disabled={!hasRoomForClues}
          onChange={(value) => onChange({ withClues: value })}
        />
        {!hasRoomForClues && <p className="m-0 text-sm text-muted">{t('cluesLimit', { count: MAX_CLUE_PAIRS })}</p>}
      </div>
    </details>
  );
}
