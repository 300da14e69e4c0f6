import { NextRequest } from 'next/server';
import { handlers } from '@/lib/accounts/auth';
import { originOf } from '@/lib/origin';

/** Neither Next nor next-auth limits the body of a route, and a sign-in takes under a kilobyte. */
const MAX_BODY_BYTES = 16 * 1024;

/** Null as soon as it passes the limit, whatever length the headers claim. */
async function readSmall(body: ReadableStream<Uint8Array>): Promise<string | null> {
  const reader = body.getReader();
  let bytes = Buffer.alloc(0);
  while (bytes.length <= MAX_BODY_BYTES) {
    const { done, value } = await reader.read();
    if (done) return bytes.toString();
    bytes = Buffer.concat([bytes, value]);
  }
  return null;
}

/** next-auth builds its redirects from the request's URL, where Next puts the address that it listens on. */
function asVisitorSentIt(request: NextRequest, body: string | undefined): NextRequest {
  const { method, headers, nextUrl } = request;
  const url = new URL(nextUrl.pathname + nextUrl.search, originOf(headers));
  // With `AUTH_URL` set, next-auth takes the address from there, and needs a NextRequest to do so.
  if ((process.env.AUTH_URL ?? process.env.NEXTAUTH_URL) !== undefined)
    return new NextRequest(url, { method, headers, body });
  // A plain request, because NextRequest would rewrite 127.0.0.1 to localhost.
  return new Request(url, { method, headers, body }) as NextRequest;
}

async function handle(request: NextRequest): Promise<Response> {
  const body = request.body ? await readSmall(request.body) : undefined;
  return body === null ? new Response(null, { status: 413 }) : handlers.POST(asVisitorSentIt(request, body));
}

export { handle as GET, handle as POST };
