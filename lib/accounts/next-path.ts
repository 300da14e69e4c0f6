const HERE = 'http://this-site.invalid';
const MAX_LENGTH = 500;

/** Where to go after signing in: the path that was asked for if it is on this site, else home. */
export function safeNextPath(wanted: unknown): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/') || wanted.length > MAX_LENGTH) return '/';
  // Browsers drop tabs and line breaks and read a backslash as a slash, so each could disguise "//another.site".
  if (/^\/\/|[\\\s\p{Cc}]/u.test(wanted)) return '/';
  const { pathname, search, hash } = new URL(wanted, HERE);
  return /^\/(\/|api\/|(sign-in|sign-up|forgot-password|reset-password)\b)/.test(pathname)
    ? '/'
    : pathname + search + hash;
}

export function withNext(form: '/sign-in' | '/sign-up' | '/forgot-password', wanted: unknown): string {
  const next = safeNextPath(wanted);
  return next === '/' ? form : `${form}?next=${encodeURIComponent(next).replaceAll('%2F', '/')}`;
}
