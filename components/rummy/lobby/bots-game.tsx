import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { LevelChoice } from '@/components/table/level-choice';
import { useCreateTable } from '@/components/table/use-create-table';
import { BOT_LEVELS } from '@/lib/games/game';
import { DEFAULT_OPTIONS } from '@/lib/games/rummy/rules';
import { type CreateAction, PACES } from '@/lib/games/table';
import felt from '../felt/felt.module.css';
import { useRemembered } from '../use-remembered';
import styles from './lobby.module.css';
import { PaceChoice } from './pace-choice';

/** One click deals a game against three bots. Their level and pace are a second button away. */
export function BotsGame({ createTable }: { readonly createTable: CreateAction }): ReactNode {
  const t = useTranslations('rooms');
  const { create, isPending, error } = useCreateTable(createTable);
  const [lastLevel, setLevel] = useRemembered('level');
  const [lastPace, setPace] = useRemembered('pace');
  const level = BOT_LEVELS.find((known) => known === lastLevel) ?? 'normal';
  const pace = PACES.find((known) => known === lastPace) ?? 'normal';
  const [isChoosing, setChoosing] = useState(false);

  function play(): void {
    const bot = { who: 'bot', level } as const;
    setChoosing(false);
    create({
      kind: 'rummy',
      options: DEFAULT_OPTIONS,
      seats: [{ who: 'me' }, bot, bot, bot],
      settings: { isListed: false, clock: 0, pace, startsItself: true },
    });
  }

  return (
    <div className={styles.way}>
      <button type="button" className={`${felt.gold} ${felt.large}`} disabled={isPending} onClick={play}>
        {t(isPending ? 'lobby.dealing' : 'lobby.playBots')}
      </button>
      <button type="button" className={styles.botOptions} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {t('lobby.botOptions', { level, pace })}
      </button>
      {error && (
        <p role="alert" className="alert alert-danger m-0">
          {error}
        </p>
      )}
      <Dialog title={t('lobby.botsTitle')} isOpen={isChoosing} onClose={() => setChoosing(false)}>
        <div className="grid gap-4">
          <LevelChoice legend={t('lobby.level')} value={level} onChange={setLevel} />
          <PaceChoice legend={t('create.pace')} value={pace} onChange={setPace} />
          <button type="button" className="btn btn-primary btn-lg" onClick={play}>
            {t('lobby.botsStart')}
          </button>
        </div>
      </Dialog>
    </div>
  );
}
