import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { Link } from '@/components/site/link';
import { Invite } from '@/components/table/invite';
import { playAddress } from '@/lib/decks/who-is-who/draft';
import { Confirm } from '../confirm';

const QrCode = lazy(() => import('@/components/table/qr-code'));

export function Share({ link, onReplace }: { readonly link: string; readonly onReplace: () => void }): ReactNode {
  const t = useTranslations('decks.share');
  const [dialog, setDialog] = useState<'project' | 'replace' | null>(null);
  const path = playAddress(link);
  const close = (): void => setDialog(null);
  return (
    <div className="grid grid-cols-1 gap-4">
      <Invite path={path} />
      <div className="flex flex-wrap gap-3 *:grow">
        <Link href={path} className="btn btn-primary">
          {t('play')}
        </Link>
        <button type="button" className="btn btn-outline-secondary" onClick={() => setDialog('project')}>
          {t('project')}
        </button>
        <button type="button" className="btn btn-outline-secondary" onClick={() => setDialog('replace')}>
          {t('replace')}
        </button>
      </div>
      <div className="contents [--dialog-width:80dvh]">
        <Dialog title={t('scan')} isOpen={dialog === 'project'} onClose={close}>
          <div className="aspect-square overflow-hidden rounded-xl bg-white">
            <Suspense>{dialog === 'project' && <QrCode text={location.origin + path} label={t('scan')} />}</Suspense>
          </div>
        </Dialog>
      </div>
      <Confirm
        title={t('replaceTitle')}
        action={t('replace')}
        isOpen={dialog === 'replace'}
        onClose={close}
        onConfirm={onReplace}
      >
        {t('replaceText')}
      </Confirm>
    </div>
  );
}
