/** Where the launcher puts what a proxy said in `X-Forwarded-Proto`. */
export const VISITOR_PROTOCOL = 'x-sobremesa-proto';

/** The address by which the visitor reached the site. Next itself knows only the one it listens on. */
export function originOf(headers: Pick<Headers, 'get'>): URL {
  const first = (name: string): string | undefined => headers.get(name)?.split(',')[0].trim();
  const protocol = [first(VISITOR_PROTOCOL), first('x-forwarded-proto')].includes('https') ? 'https' : 'http';
  const origin = `${protocol}://${first('x-forwarded-host') ?? first('host') ?? ''}`;
  return new URL(URL.canParse(origin) ? new URL(origin).origin : 'http://localhost');
}

export const isHttps = (headers: Pick<Headers, 'get'>): boolean => originOf(headers).protocol === 'https:';
