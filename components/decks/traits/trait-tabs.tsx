import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import { Icon } from '@/components/site/icon';
import { type Draft, untagged } from '@/lib/decks/who-is-who/draft';
import styles from './traits.module.css';

interface Props {
  readonly draft: Draft;
  readonly current: number;
  readonly onChoose: (trait: number) => void;
  readonly onAdd: () => void;
}

/** On a phone the traits keep to one row that scrolls, to leave room for the photos. */
export function TraitTabs({ draft, current, onChoose, onAdd }: Props): ReactNode {
  const t = useTranslations('decks.traits');
  const chosen = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    chosen.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [current]);

  return (
    <div role="group" aria-label={t('label')} className="flex items-center gap-1.5 sm:flex-wrap">
      <div className="-m-1 flex min-w-0 gap-1.5 overflow-x-auto p-1 sm:contents">
        {draft.traits.map(({ name }, trait) => {
          const left = untagged(draft, trait).length;
          return (
            <button
              key={name}
              ref={trait === current ? chosen : undefined}
              type="button"
              className={styles.tab}
              aria-pressed={trait === current}
              onClick={() => onChoose(trait)}
            >
              <span className="truncate first-letter:uppercase">{name}</span>
              {left > 0 ? <span className={styles.count}>{t('left', { count: left })}</span> : <Icon name="check" />}
            </button>
          );
        })}
      </div>
      <button type="button" className={`${styles.tab} ${styles.add}`} onClick={onAdd}>
        <span aria-hidden="true">+</span>
        <span className="max-sm:sr-only">{t('add')}</span>
      </button>
    </div>
  );
}
