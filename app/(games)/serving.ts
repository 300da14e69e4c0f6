import { after } from 'next/server';
import { isOnVercel } from '@/db/environment';
import { flushNotices } from '@/lib/live/notices';
import { logFault } from '@/lib/log';
import { tableId } from '@/lib/tables/requests';

/**
 * Wraps any request that reaches the table service. A fault is logged with its table's id and thrown on as a bare
 * error, because Next logs whatever reaches it, and a failed query's error repeats its parameters.
 */
export async function serving<Result>(doing: string, id: unknown, work: () => Promise<Result>): Promise<Result> {
  // A serverless function is suspended once it has answered, unless it is told what is still to do.
  if (isOnVercel()) after(flushNotices);
  try {
    return await work();
  } catch (error) {
    const { data } = tableId.safeParse(id);
    logFault(data ? `${doing} at table ${data}` : doing, error);
    throw new Error(`${doing} failed`);
  }
}
