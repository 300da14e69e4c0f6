/** Draws one face. Thick outlines and flat colours keep each trait plain on a card as small as a thumb. */
export const HAIR = { ros: '#ffd83d', castany: '#8f4a1a', bru: '#17151c', pelroig: '#f4571c', blanc: '#f7f7f7' };
export const SKINS = ['#ffe0c7', '#f3bf98', '#d89c6c', '#b67a54'];
export const CLOTHES = ['#e5484d', '#12a594', '#7c5cdb', '#2f7de1', '#f2769f', '#4ca83d'];
export const BACKDROPS = ['#bfe6ff', '#cdf2d3', '#e3d7ff', '#ffd6e2'];

const INK = '#2b1d2a';

const circle = (x: number, y: number, radius: number): string => `<circle cx="${x}" cy="${y}" r="${radius}"/>`;

/** A circle and its mirror image. */
const pair = (x: number, y: number, radius: number): string => circle(x, y, radius) + circle(100 - x, y, radius);

const path = (outline: string): string => `<path d="${outline}"/>`;

/** What hangs behind the head, and what falls over the forehead. Every style shows hair below a hat. */
const STYLES = {
  quiff: {
    back: path('M19 56C10 30 22 14 34 13 42 2 66 3 74 14 88 20 88 40 81 56Z'),
    front: path('M22 54C17 28 32 17 50 17S83 28 78 54C73 48 72 41 70 34 60 39 44 37 34 32 29 38 27 47 22 54Z'),
  },
  spikes: {
    back: path('M19 56 11 36 19 33 16 18 29 19 33 6 44 13 53 3 60 13 72 7 74 20 86 21 82 34 89 38 81 56Z'),
    front: path('M22 54C17 28 32 18 50 18S83 28 78 54L71 35 63 39 57 32 49 39 42 32 35 39 29 35Z'),
  },
  curls: {
    back: pair(17, 47, 11) + pair(18, 33, 11) + pair(27, 21, 11) + pair(42, 15, 11),
    front: path('M22 52C16 28 32 16 50 16S84 28 78 52Q70 47 71 36 62 41 57 33 50 41 43 33 38 41 29 36 30 47 22 52Z'),
  },
  bob: {
    back: path('M11 76C7 34 20 11 50 11S93 34 89 76C82 84 18 84 11 76Z'),
    front: path('M22 56C16 26 32 16 50 16S84 26 78 56L73 37Q50 33 27 37Z'),
  },
  long: {
    back: path('M10 98C14 80 6 62 13 40 18 20 32 11 50 11S82 20 87 40C94 62 86 80 90 98 70 104 30 104 10 98Z'),
    front: path('M22 56C15 28 32 16 50 16S85 28 78 56C74 42 58 40 50 27 42 40 26 42 22 56Z'),
  },
  bun: {
    back: circle(50, 13, 11) + path('M17 58C10 30 28 16 50 16S90 30 83 58Z'),
    front: path('M22 55C17 30 32 20 50 20S83 30 78 55C74 46 68 40 64 30 52 40 28 38 22 55Z'),
  },
};
export type Style = keyof typeof STYLES;

export interface Look {
  readonly hair: keyof typeof HAIR;
  readonly style: Style;
  readonly skin: string;
  readonly clothes: string;
  readonly backdrop: string;
  readonly has: (feature: Feature) => boolean;
}

export type Feature = 'glasses' | 'beard' | 'moustache' | 'hat' | 'earrings' | 'smile';

const BEARD = path('M22 60C20 88 33 103 50 103S80 88 78 60C74 70 68 72 62 69Q50 65 38 69C32 72 26 70 22 60Z');
const MOUSTACHE = path('M50 66C42 60 36 70 27 66 28 77 44 77 50 71 56 77 72 77 73 66 64 70 58 60 50 66Z');
const GRIN =
  '<path d="M37 75H63C62 89 38 89 37 75Z" fill="#a31f3d"/><path d="M38 75H62L60 80H40Z" fill="#fff" stroke-width="1"/>';
const POUT = '<path d="M42 82Q50 77 58 82" fill="none" stroke-width="2.6"/>';
const FRAMES =
  '<rect x="25" y="44" width="22" height="19" rx="7"/><rect x="53" y="44" width="22" height="19" rx="7"/><path d="M47 51H53M25 51H20M75 51H80"/>';
const GLASSES = `<g fill="#fff" fill-opacity=".55" stroke-width="5.5">${FRAMES}</g><g fill="none" stroke="#1f6fff" stroke-width="3">${FRAMES}</g>`;
const HOOPS = pair(18, 71, 6.5);
const EARRINGS = `<g fill="none"><g stroke-width="6.5">${HOOPS}</g><g stroke="#ff2fa0" stroke-width="3.6">${HOOPS}</g></g>`;
const HAT =
  '<path d="M27 26 30 6Q50-1 70 6L73 26Z" fill="#14935a"/><path d="M28 18H72L73 26H27Z" fill="#fff"/><rect x="9" y="24" width="82" height="8" rx="4" fill="#14935a"/>';

export function portraitOf({ hair, style, skin, clothes, backdrop, has }: Look): string {
  const hairy = (shapes: string): string => `<g fill="${HAIR[hair]}">${shapes}</g>`;
  const layers = [
    `<rect width="100" height="110" fill="${backdrop}" stroke="none"/>`,
    // A hat flattens whatever would stick out above its brim.
    has('hat') ? '<clipPath id="a"><rect y="28" width="100" height="82"/></clipPath><g clip-path="url(#a)">' : '<g>',
    `${hairy(STYLES[style].back)}</g>`,
    `<path d="M12 112C14 98 28 94 50 94S86 98 88 112Z" fill="${clothes}"/>`,
    `<g fill="${skin}"><path d="M40 84V96Q50 105 60 96V84Z"/>${pair(21, 59, 6)}`,
    `${path('M22 50C22 28 34 22 50 22S78 28 78 50V60C78 80 65 92 50 92S22 80 22 60Z')}</g>`,
    `<g fill="#ff6b6b" opacity=".3" stroke="none">${pair(30, 68, 5)}</g>`,
    has('beard') && `${hairy(BEARD)}<ellipse cx="50" cy="79.5" rx="16" ry="8.5" fill="${skin}" stroke="none"/>`,
    has('smile') ? GRIN : POUT,
    has('moustache') && hairy(MOUSTACHE),
    '<path d="M46 62Q50 66 54 62" fill="none"/>',
    hairy(STYLES[style].front),
    has('glasses') ? GLASSES : '<path d="M32 46Q37 43 42 46M58 46Q63 43 68 46" fill="none"/>',
    `<g fill="${INK}">${pair(37, 54, 2.8)}</g>`,
    `<g fill="#fff" stroke="none">${circle(38, 52.8, 1.2)}${circle(64, 52.8, 1.2)}</g>`,
    has('earrings') && EARRINGS,
    has('hat') && HAT,
  ];
  const pen = `stroke="${INK}" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 110" ${pen}>${layers.filter(Boolean).join('')}</svg>\n`;
}
