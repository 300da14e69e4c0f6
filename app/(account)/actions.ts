'use server';

import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';

export async function signOut(): Promise<void> {
  (await cookies()).delete('authjs.session-token');
  redirect('/');
}
