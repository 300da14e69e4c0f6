/** In the order that the site shows them. Each is at `/<game>`. */
export const GAMES = ['rummy', 'memory', 'who-is-who'] as const;
export type GameName = (typeof GAMES)[number];
