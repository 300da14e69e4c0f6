import { OWN_LIMITS } from '@/lib/decks/own/draft';

/** Twice what is kept, so that the server's better filter does the last of the shrinking. */
const SIDE = 2 * OWN_LIMITS.side;
const QUALITIES = [0.9, 0.6];

async function draw(file: File): Promise<HTMLCanvasElement> {
  const image = new Image();
  // Browsers know every picture by its first bytes, except an SVG.
  const isDrawing = /\.svg$/i.test(file.name);
  image.src = URL.createObjectURL(isDrawing ? new Blob([file], { type: 'image/svg+xml' }) : file);
  try {
    // An image element applies the camera's rotation, and runs none of an SVG's scripts.
    await image.decode();
    const fit = SIDE / Math.max(image.naturalWidth, image.naturalHeight);
    const scale = isDrawing ? fit : Math.min(1, fit);
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
    canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser has no canvas to spare.');
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A small upright JPEG of pixels alone, so a photo's place and date never leave the device. Throws if unreadable. */
export async function shrink(file: File): Promise<Uint8Array> {
  const canvas = await draw(file);
  for (const quality of QUALITIES) {
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (blob && blob.size <= OWN_LIMITS.uploadBytes) return new Uint8Array(await blob.arrayBuffer());
  }
  throw new Error('The picture could not be encoded.');
}
