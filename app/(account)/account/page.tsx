import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ChangePasswordForm } from '@/components/site/account/change-password-form';
import { DeleteAccount } from '@/components/site/account/delete-account';
import { Doorway } from '@/components/site/doorway';
import { Translated } from '@/components/site/translated';
import { ownAccount } from '@/lib/accounts/account';
import { withNext } from '@/lib/accounts/next-path';
import { currentClaim } from '@/lib/accounts/request';
import { changePassword, deleteAccount } from '../actions';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('account'))('title') };
}

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations('account');
  const { name, mail } = (await ownAccount(await currentClaim())) ?? redirect(withNext('/sign-in', '/account'));
  return (
    <Doorway title={t('title')} lead={`${name}\n${mail}`}>
      <Translated namespaces={['account']}>
        <ChangePasswordForm action={changePassword} mail={mail} />
        <DeleteAccount action={deleteAccount} />
      </Translated>
    </Doorway>
  );
}
