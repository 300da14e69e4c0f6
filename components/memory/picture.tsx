import type { ReactNode } from 'react';

interface Props {
  /** A file beside `memory.json`. */
  readonly image: string;
  readonly className?: string;
}

/** A body's name is always written beside its picture, so the picture needs no text of its own. */
export function Picture({ image, className }: Props): ReactNode {
  return <img src={`/memory/${encodeURIComponent(image)}`} alt="" draggable={false} className={className} />;
}
