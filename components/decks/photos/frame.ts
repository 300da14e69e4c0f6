/** The part of a photo that a card shows. `x` and `y` run from 0 to 1 over the room that the zoom leaves. */
export interface Frame {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

export interface Box {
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
