import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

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
  // Rule books are pure. Which of our own folders may import which is in .dependency-cruiser.js.
  {
    files: ['lib/games/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['next', 'next/*', 'next-*', 'react', 'react-*', 'node:*'] }],
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'setTimeout', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
]);
