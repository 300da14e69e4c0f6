export { rummy } from './game';
export { meldOf } from './meld';
export { parseCards } from './notation';
export { bestPlay } from './solver/best-play';
