import type { IncomingHttpHeaders } from 'node:http';
import { VISITOR_PROTOCOL } from '@/lib/origin';

/** Does to a request's headers what a host's own proxy would, before Next reads them. */
export function prepareHeaders(headers: IncomingHttpHeaders, peer: string | undefined, trustsProxy: boolean): void {
  // Rate limits go by this header, so a client may not choose it.
  if (!trustsProxy || !headers['x-forwarded-for']) headers['x-forwarded-for'] = peer;
  // Next calls itself by the protocol in this header, and only a proxy in front speaks HTTPS.
  headers[VISITOR_PROTOCOL] ??= headers['x-forwarded-proto'] ?? 'http';
  headers['x-forwarded-proto'] = 'http';
  // An action's answer is small, and compressing it adds about a fifth to the cost of a move.
  if (headers['next-action']) delete headers['accept-encoding'];
}
