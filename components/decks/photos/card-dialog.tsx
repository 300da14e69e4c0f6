import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { pictureAddress } from '@/lib/decks/own-deck';
import { type Draft, removeCard, tagCards } from '@/lib/decks/who-is-who/draft';
import type { Edit } from '../actions';
import { useCardName } from '../cards';
import { Confirm } from '../confirm';
import { Framer } from './framer';
import type { IntakeState } from './intake';

interface Props {
  readonly draft: Draft;
  readonly edit: Edit;
  readonly intake: IntakeState;
  readonly picture: string | null;
  readonly onClose: () => void;
}

/** One card, large, with all its traits. */
export function CardDialog({ draft, edit, intake, picture, onClose }: Props): ReactNode {
  const t = useTranslations('decks.card');
  const nameOf = useCardName(draft);
  const [isRemoving, setRemoving] = useState(false);
  const [framing, setFraming] = useState<string | null>(null);
  const card = draft.cards.find((one) => one.picture === picture);

  function close(): void {
    setFraming(null);
    onClose();
  }

  return (
    <Dialog title={card && nameOf(card)} isOpen={card !== undefined} onClose={close}>
      {card && framing === picture && (
        <Framer picture={card.picture} intake={intake} onCancel={() => setFraming(null)} />
      )}
      {card && framing !== picture && (
        <div className="grid gap-3">
          <img
            src={pictureAddress(card.picture)}
            alt=""
            className="mx-auto aspect-10/11 w-44 rounded-2xl object-cover sm:w-64"
          />
          <button type="button" className="btn btn-secondary justify-self-center" onClick={() => setFraming(picture)}>
            {t('frame')}
          </button>
          <div className="grid grid-cols-2 items-end gap-2">
            {draft.traits.map(({ name, values }, trait) => (
              <label key={name} className="text-sm font-bold wrap-anywhere first-letter:uppercase">
                {name}
                <select
                  className="form-select"
                  value={card.values[trait] ?? ''}
                  onChange={({ target: { value } }) =>
                    edit((now) => tagCards(now, [card.picture], trait, value === '' ? null : Number(value)))
                  }
                >
                  <option value="">{t('untagged')}</option>
                  {values.map((word, value) => (
                    <option key={word} value={value}>
                      {word}
                    </option>
                  ))}
                </select>
              </label>
            ))}
          </div>
          <div className="flex flex-wrap justify-between gap-3">
            <button type="button" className="btn btn-outline-secondary" onClick={() => setRemoving(true)}>
              {t('remove')}
            </button>
            <button type="button" className="btn btn-primary" onClick={close}>
              {t('done')}
            </button>
          </div>
          <Confirm
            title={t('removeTitle', { name: nameOf(card) })}
            action={t('remove')}
            isOpen={isRemoving}
            onClose={() => setRemoving(false)}
            onConfirm={() => edit((now) => removeCard(now, card.picture))}
          >
            {t('removeText')}
          </Confirm>
        </div>
      )}
    </Dialog>
  );
}
