/** Tries one, because `navigator.cookieEnabled` can be true where this site's are blocked. */
export function keepsCookies(): boolean {
  document.cookie = 'sobremesa.trial=1; path=/; samesite=lax';
  const isKept = document.cookie.includes('sobremesa.trial=');
  document.cookie = 'sobremesa.trial=; path=/; samesite=lax; max-age=0';
  return isKept;
}
