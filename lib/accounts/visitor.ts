import { unstable_rethrow } from 'next/navigation';
import { cache } from 'react';
import { logFault } from '@/lib/log';
import { currentUser } from './request';

/**
 * Who to show as signed in, on pages that must render through an outage. Only a genuine token costs a query, so a
 * visitor whose query fails is signed in, with a name that can't be read just now. Never use it to grant anything.
 */
export const visitor = cache(async (): Promise<{ readonly name: string | null } | null> => {
  try {
    const user = await currentUser();
    return user && { name: user.name };
  } catch (error) {
    unstable_rethrow(error);
    logFault('Reading the signed-in user', error);
    return { name: null };
  }
});
