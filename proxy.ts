import { type NextRequest, NextResponse } from 'next/server';
import { isDecodable, MAX_BODY_BYTES } from '@/lib/bad-request';
import { isHttps } from '@/lib/origin';
import { pageHeaders } from '@/lib/page-headers';

export function proxy(request: NextRequest): NextResponse {
  if (Number(request.headers.get('content-length')) > MAX_BODY_BYTES) return new NextResponse(null, { status: 413 });
  const { pathname } = request.nextUrl;
  if (!isDecodable(pathname) && pathname.startsWith('/api/')) return new NextResponse(null, { status: 400 });

  const headers = pageHeaders({
    nonce: btoa(crypto.randomUUID()),
    isHttps: isHttps(request.headers),
    isDevelopment: process.env.NODE_ENV === 'development',
  });
  // Next finds the nonce in the request's copy of the policy, and marks its own scripts with it.
  const forwarded = new Headers(request.headers);
  forwarded.set('Content-Security-Policy', headers['Content-Security-Policy']);
  const passing = { request: { headers: forwarded }, headers };
  if (isDecodable(pathname)) return NextResponse.next(passing);
  // No page has this address, so the visitor gets the one that says so.
  return NextResponse.rewrite(new URL('/unknown-address', request.url), passing);
}

/** Only whole pages, addresses with a % sign, and bodies of a million bytes. Passing through here would double the cost of a move. */
export const config = {
  matcher: [
    {
      source: '/((?!api/|_next/|.*\\.(?:svg|png|webp|jpg|ico|txt|json|webmanifest)$).*)',
      missing: [
        { type: 'header', key: 'next-action' },
        { type: 'header', key: 'rsc' },
      ],
    },
    '/(.*%.*)',
    { source: '/(.*)', has: [{ type: 'header', key: 'content-length', value: '\\d{7,}' }] },
  ],
};
