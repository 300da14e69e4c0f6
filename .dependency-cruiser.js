/** Imports run one way. `npm run lint` holds them to it, types included. */

/** From the top down. A part may import those on later lines, and none on its own line or an earlier one. */
const LAYERS = [
  ['scripts'],
  ['app', 'proxy'],
  ['components/home'],
  ['components/classes'],
  ['components/registry'],
  ['components/rummy', 'components/memory', 'components/who-is-who'],
  ['components/decks'],
  ['components/table'],
  ['components/site'],
  ['lib/records', 'lib/play-now', 'lib/puzzles', 'lib/reviews', 'lib/classes'],
  ['lib/matches'],
  ['lib/ratings'],
  ['lib/tables'],
  ['lib/registry'],
  ['lib/decks', 'lib/store', 'lib/live', 'lib/health'],
  ['lib/accounts'],
  ['lib/mail'],
  [
    'lib/bad-request',
    'lib/days',
    'lib/i18n',
    'lib/log',
    'lib/names',
    'lib/origin',
    'lib/page-headers',
    'lib/sheets',
    'lib/storage-keys',
    'lib/text',
  ],
  ['db'],
  ['lib/games'],
];

const anyOf = (parts) => `^(${parts.join('|')})[/.]`;

const layers = LAYERS.flatMap((layer, depth) =>
  layer.map((part) => ({
    name: 'imports-run-downward',
    from: { path: anyOf([part]) },
    to: { path: anyOf(LAYERS.slice(0, depth + 1).flat()), pathNot: anyOf([part]) },
  })),
);

const rules = [
  ...layers,
  { name: 'no-circles', from: {}, to: { circular: true } },
  { name: 'no-circles-of-folders', scope: 'folder', from: {}, to: { circular: true } },
  {
    name: 'every-part-has-a-layer',
    from: {},
    to: { path: '^(lib|components)/', pathNot: anyOf(LAYERS.flat()) },
  },
  {
    name: 'screens-reach-the-server-only-through-props',
    from: { path: '^components/' },
    to: {
      path: anyOf([
        'db',
        'lib/records',
        'lib/play-now',
        'lib/puzzles',
        'lib/reviews',
        'lib/classes',
        'lib/matches',
        'lib/ratings',
        'lib/tables',
        'lib/registry',
        'lib/store',
        'lib/live',
      ]),
      pathNot: '^lib/classes/(types|code|report/types)\\.ts$',
    },
  },
  {
    name: 'tables-know-no-game',
    from: { path: anyOf(['lib/tables', 'lib/live', 'components/table']) },
    to: { path: '^lib/games/[^/]+/' },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: { exclude: 'node_modules', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
