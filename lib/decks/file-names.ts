export const CONFIG_FILE = 'config.txt';
export const CARD_FILE = 'imatges.txt';

/** In order of preference. */
export const CARD_FILES = [CARD_FILE, 'imagenes.txt', 'images.txt', 'cartas.txt'];

export function isTextFile(name: string): boolean {
  return /\.txt$/i.test(name);
}
