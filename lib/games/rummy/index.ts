export { rummy } from './game';
export { meldOf } from './meld';
export { parseCards } from './notation';
