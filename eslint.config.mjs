import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

const SERVER_SIDE = ['@/db', '@/db/*', '@/lib/tables/*', '@/lib/store/*', '@/lib/live/*'];
const SCREENS = ['@/app/*', '@/components/*'];

/** Imports run one way: app → components → lib/games, and app → lib/tables → lib/store → db. */
function forbid(files, group) {
  const patterns = [{ group, message: 'Imports run one way: see docs/architecture.md.' }];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig([
  globalIgnores(['.next', '.data', 'dist', 'test-results', 'next-env.d.ts', '**/node_modules']),
  nextVitals,
  nextTypeScript,
  {
    rules: {
      eqeqeq: 'error',
      // Every picture is a small SVG or was sized on upload, so Next's image optimiser has nothing to do.
      '@next/next/no-img-element': 'off',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['__tests__/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['*.config.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  forbid(['components/**'], ['@/app/*', ...SERVER_SIDE]),
  forbid(['lib/**'], SCREENS),
  forbid(['lib/store/**'], [...SCREENS, '@/lib/tables/*', '@/lib/live/*']),
  forbid(['db/**'], [...SCREENS, '@/lib/*']),
  forbid(
    ['lib/games/**'],
    [...SCREENS, ...SERVER_SIDE, '@/lib/*', '!@/lib/games', 'next', 'next/*', 'next-*', 'react', 'react-*', 'node:*'],
  ),
  {
    files: ['lib/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'setTimeout', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
]);
