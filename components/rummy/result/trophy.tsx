import type { ReactNode } from 'react';

export function Trophy(): ReactNode {
  return (
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d="M13 10H5c0 9 4 13 11 14m19-14h8c0 9-4 13-11 14" fill="none" stroke="#e09a12" strokeWidth="3.5" />
      <path d="M21 28h6l2 10H19z" fill="#e09a12" />
      <path d="M12 4h24v13c0 18-24 18-24 0z" fill="#ffc440" />
      <path d="m24 9 2.2 4.8 5.2.6-3.9 3.5 1.1 5.1-4.6-2.6-4.6 2.6 1.1-5.1-3.9-3.5 5.2-.6z" fill="#fff6dc" />
      <rect x="13" y="37" width="22" height="8" rx="2.5" fill="#9a5324" />
    </svg>
  );
}
