/** The address by which the visitor reached the site. Next itself knows only the one it listens on. */
export function originOf(headers: Pick<Headers, 'get'>): URL {
  const first = (name: string): string | undefined => headers.get(name)?.split(',')[0].trim();
  const protocol = first('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const origin = `${protocol}://${first('x-forwarded-host') ?? first('host') ?? ''}`;
  return new URL(URL.canParse(origin) ? new URL(origin).origin : 'http://localhost');
}
