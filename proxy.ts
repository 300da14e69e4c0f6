import { type NextRequest, NextResponse } from 'next/server';
import { isHttps } from '@/lib/origin';
import { pageHeaders } from '@/lib/page-headers';

export function proxy(request: NextRequest): NextResponse {
  const headers = pageHeaders({
    nonce: btoa(crypto.randomUUID()),
    isHttps: isHttps(request.headers),
    isDevelopment: process.env.NODE_ENV === 'development',
  });
  // Next finds the nonce in the request's copy of the policy, and marks its own scripts with it.
  const forwarded = new Headers(request.headers);
  forwarded.set('Content-Security-Policy', headers['Content-Security-Policy']);
  return NextResponse.next({ request: { headers: forwarded }, headers });
}

/** Only whole pages. Passing through here would double the cost of a move. */
export const config = {
  matcher: [
    {
      source: '/((?!api/|_next/|.*\\.(?:svg|png|webp|jpg|ico|txt|json|webmanifest)$).*)',
      missing: [
        { type: 'header', key: 'next-action' },
        { type: 'header', key: 'rsc' },
      ],
    },
  ],
};
