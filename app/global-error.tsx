'use client';

import type { ReactNode } from 'react';

const WORDS = [
  ['es', 'Algo ha fallado. Tus partidas están guardadas.', 'Volver a probar'],
  ['ca', 'Alguna cosa ha fallat. Les teves partides estan desades.', 'Torna-ho a provar'],
  ['en', 'Something went wrong. Your games are saved.', 'Try again'],
];

const PAGE = { padding: '10vh 1rem', background: '#fdf4e3', color: '#38221a', font: '600 1.1rem system-ui' };
const BUTTON = {
  display: 'inline-block',
  padding: '0.8rem 1.4rem',
  borderRadius: 14,
  background: '#c23d1f',
  color: '#fff',
  textDecoration: 'none',
};

/** Shown when the layout itself fails, so it has no styles, scripts, messages or known language to lean on. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="es">
      <body style={{ ...PAGE, textAlign: 'center' }}>
        <title>Sobremesa</title>
        <main>
          <img src="/site/logo.svg" alt="" width={80} height={80} />
          <h1>Sobremesa</h1>
          {WORDS.map(([language, text, retry]) => (
            <div key={language} lang={language}>
              <p>{text}</p>
              <a href="" style={BUTTON}>
                {retry}
              </a>
            </div>
          ))}
        </main>
      </body>
    </html>
  );
}
