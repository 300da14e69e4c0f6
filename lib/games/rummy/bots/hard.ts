import { normal } from './normal';
import { goOut } from './go-out';
import { ifLegal, makeBot } from './tactics';

export const hard = makeBot(
  (view, recall, random) => goOut(view)?.[0] ?? ifLegal(view, { type: 'draw' }) ?? normal.choose(view, recall, random),
);
