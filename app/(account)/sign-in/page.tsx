import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Doorway } from '@/components/site/doorway';
import { SignInForm } from '@/components/site/account/sign-in-form';
import { Translated } from '@/components/site/translated';
import { mailSettings } from '@/lib/mail';
import { signIn } from '../actions';
import { destination, entranceMetadata, type EntranceProps, isInvitation } from '../entrance';

export function generateMetadata(props: EntranceProps): Promise<Metadata> {
  return entranceMetadata('signIn', props);
}

export default async function SignInPage(props: EntranceProps): Promise<ReactNode> {
  const [t, next] = await Promise.all([getTranslations('account'), destination(props)]);
  return (
    <Doorway title={t('signIn.title')} lead={t(isInvitation(next) ? 'invitation.lead' : 'why')}>
      <Translated namespaces={['account']}>
        <SignInForm action={signIn} next={next} sendsMail={mailSettings() !== null} />
      </Translated>
    </Doorway>
  );
}
