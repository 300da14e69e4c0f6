import { visitor } from '@/lib/accounts/request';
import { json } from '../respond';

/** Whom the navigation bar should show. next-auth's own route renews the cookie, and so could undo a sign-out. */
export async function GET(): Promise<Response> {
  return json(await visitor());
}
