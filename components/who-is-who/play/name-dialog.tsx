import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Dialog } from '@/components/site/dialog';
import type { Card } from '@/lib/games/who-is-who/deck';
import { FaceCard } from '../board/face-card';

interface Props {
  readonly card: Card | null;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** Naming a face ends the duel either way, so a slip of the finger must not do it. */
export function NameDialog({ card, onConfirm, onCancel }: Props): ReactNode {
  const t = useTranslations('who');
  const name = card?.name ?? '';
  return (
    <Dialog title={t('duel.confirmTitle', { name })} isOpen={card !== null} onClose={onCancel}>
      <div className="mb-5 flex items-center gap-4">
        <div className="w-24 shrink-0">
          <FaceCard card={card} />
        </div>
        <p className="m-0">{t('duel.confirmText')}</p>
      </div>
      <div className="flex flex-wrap justify-end gap-3">
        <button type="button" className="btn btn-outline-secondary" onClick={onCancel}>
          {t('cancel')}
        </button>
        <button type="button" className="btn btn-primary wrap-anywhere" onClick={onConfirm}>
          {t('duel.confirm', { name })}
        </button>
      </div>
    </Dialog>
  );
}
