import type { Metadata } from 'next';
import { getNow, getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ProfileCard } from '@/components/rummy/records/profile-card';
import { currentUser } from '@/lib/accounts/request';
import { profileOf } from '@/lib/records';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('rooms.profile'))('title') };
}

export default async function ProfilePage(): Promise<ReactNode> {
  const user = await currentUser();
  const profile = user && (await profileOf(user));
  if (!profile) redirect('/sign-in?next=/profile');
  return (
    <main id="main" className="mx-auto max-w-3xl p-3 md:p-6">
      <ProfileCard profile={profile} now={(await getNow()).getTime()} />
    </main>
  );
}
