import { OWN_LIMITS } from '@/lib/decks/own-deck';

/** The part of a photo that a card shows. `x` and `y` run from 0 to 1 over the room that the zoom leaves. */
export interface Frame {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A card's picture: its width over its height. */
const CARD_SHAPE = 10 / 11;

/** The frame in the photo's own pixels; without one, the whole photo. */
export function boxOf({ naturalWidth, naturalHeight }: HTMLImageElement, frame?: Frame): Box {
  if (!frame) return { left: 0, top: 0, width: naturalWidth, height: naturalHeight };
  const width = Math.min(naturalWidth, naturalHeight * CARD_SHAPE) / frame.zoom;
  const height = width / CARD_SHAPE;
  return { left: frame.x * (naturalWidth - width), top: frame.y * (naturalHeight - height), width, height };
}

/** Twice what is kept, so that the server's better filter does the last of the shrinking. */
const SIDE = 2 * OWN_LIMITS.side;
const QUALITIES = [0.9, 0.6];
const SVG = 'image/svg+xml';

/** Browsers know every picture by its first bytes, except an SVG, which out of a zip has no type. */
export function asPicture(file: File): Blob {
  return /\.svg$/i.test(file.name) ? new Blob([file], { type: SVG }) : file;
}

async function draw(photo: Blob, frame?: Frame): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = URL.createObjectURL(photo);
  try {
    // An image element applies the camera's rotation, and runs none of an SVG's scripts.
    await image.decode();
    const { left, top, width, height } = boxOf(image, frame);
    const scale = Math.min(photo.type === SVG ? Infinity : 1, SIDE / Math.max(width, height));
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser has no canvas to spare.');
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, -left * scale, -top * scale, image.naturalWidth * scale, image.naturalHeight * scale);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A small upright JPEG of pixels alone, so a photo's place and date never leave the device. Throws if unreadable. */
export async function shrink(photo: Blob, frame?: Frame): Promise<Uint8Array> {
  const canvas = await draw(photo, frame);
  try {
    for (const quality of QUALITIES) {
      const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
      if (blob && blob.size <= OWN_LIMITS.uploadBytes) return new Uint8Array(await blob.arrayBuffer());
    }
    throw new Error('The picture could not be encoded.');
  } finally {
    // Safari on an iPad caps the memory of all canvases together, and is slow to free the discarded ones.
    canvas.width = canvas.height = 0;
  }
}
