import type { NextRequest } from 'next/server';
import { handlers } from '@/lib/accounts/auth';
import { originOf } from '@/lib/origin';

/** next-auth builds its redirects from the request's URL, where Next puts the address that it listens on. */
function asVisitorSentIt(request: NextRequest): NextRequest {
  const url = new URL(request.nextUrl.pathname + request.nextUrl.search, originOf(request.headers));
  // A plain request, because NextRequest would rewrite 127.0.0.1 to localhost.
  const { method, headers, body } = request;
  return new Request(url, { method, headers, body, duplex: 'half' } as RequestInit) as NextRequest;
}

/** With `AUTH_URL` set, next-auth takes the address from there. */
function handle(request: NextRequest): Promise<Response> {
  const isNamed = process.env.AUTH_URL ?? process.env.NEXTAUTH_URL;
  return handlers.POST(isNamed === undefined ? asVisitorSentIt(request) : request);
}

export { handle as GET, handle as POST };
