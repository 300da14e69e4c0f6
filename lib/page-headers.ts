interface Page {
  /** Fresh for each response. An inline script runs only if it carries this. */
  readonly nonce: string;
  readonly isHttps: boolean;
  readonly isDevelopment: boolean;
}

function contentSecurityPolicy({ nonce, isDevelopment }: Page): string {
  return [
    "default-src 'self'",
    // In development, React rebuilds the server's stack traces with eval.
    `script-src 'self' 'nonce-${nonce}'${isDevelopment ? " 'unsafe-eval'" : ''}`,
    // Cards are placed with style attributes, which can't carry a nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Nothing here asks for HTTPS on a site served without it, as one on a home or school network is. */
export function pageHeaders(page: Page): Record<string, string> {
  return {
    'Content-Security-Policy': contentSecurityPolicy(page),
    'X-Frame-Options': 'DENY',
    // A table's address is its invitation, so no other site may learn it.
    'Referrer-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=()',
    ...(page.isHttps && {
      'Strict-Transport-Security': 'max-age=31536000',
      'Cross-Origin-Opener-Policy': 'same-origin',
    }),
  };
}
