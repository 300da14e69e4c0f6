import { NextRequest } from 'next/server';
import { handlers } from '@/lib/accounts/auth';
import { originOf } from '@/lib/origin';

/** Neither Next nor next-auth limits the body of a route, and a sign-in takes under a kilobyte. */
const MAX_BODY_BYTES = 16 * 1024;

/** What next-auth serves with a password as its only provider. */
const ADDRESSES = {
  GET: /^\/api\/auth\/(csrf|session|providers|signin|signout|error)$/,
  POST: /^\/api\/auth\/(session|signout|signin|(signin|callback)\/credentials)$/,
};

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

/** The fields of a body, or null if it claims to be JSON and is no object. */
function fieldsIn(body: string, type: string | null): Record<string, unknown> | null {
  if (!type?.includes('application/json')) return Object.fromEntries(new URLSearchParams(body));
  try {
    const fields: unknown = JSON.parse(body);
    return typeof fields === 'object' ? (fields as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

const isAddress = (text: unknown): boolean =>
  !text ||
  (typeof text === 'string' &&
    /^(\/|https?:)/.test(text) &&
    URL.canParse(text, text[0] === '/' ? 'http://site' : undefined));

/** next-auth would take any other request for a fault in the site's set-up, and log it. */
function isWellFormed({ method, headers, nextUrl, cookies }: NextRequest, body: string | undefined): boolean {
  const fields = body === undefined ? {} : fieldsIn(body, headers.get('content-type'));
  if (!fields || !ADDRESSES[method === 'POST' ? 'POST' : 'GET'].test(nextUrl.pathname)) return false;
  const kept = cookies.getAll().flatMap(({ name, value }) => (name.endsWith('authjs.callback-url') ? value : []));
  return [fields.callbackUrl, ...nextUrl.searchParams.getAll('callbackUrl'), ...kept].every(isAddress);
}

async function handle(request: NextRequest): Promise<Response> {
  const body = request.body ? await readSmall(request.body) : undefined;
  if (body === null) return new Response(null, { status: 413 });
  if (!isWellFormed(request, body)) return Response.json('Bad request.', { status: 400 });
  return handlers.POST(asVisitorSentIt(request, body));
}

export { handle as GET, handle as POST };
