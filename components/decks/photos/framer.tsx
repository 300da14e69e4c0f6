import { useTranslations } from 'next-intl';
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { pictureAddress } from '@/lib/decks/own-deck';
import type { Trouble } from '../actions';
import { STATED_LIMITS } from '../stated-limits';
import type { IntakeState } from './intake';
import { boxOf, type Frame } from './shrink';

const SLIDERS = [
  { part: 'zoom', min: 1, max: 5, step: 0.05 },
  { part: 'x', min: 0, max: 1, step: 0.02 },
  { part: 'y', min: 0, max: 1, step: 0.02 },
] as const;

interface Props {
  readonly picture: string;
  readonly intake: IntakeState;
  readonly onCancel: () => void;
}

/** Zooms in on a face, by dragging or with sliders. Saving gives the card a new picture. */
export function Framer({ picture, intake, onCancel }: Props): ReactNode {
  const t = useTranslations('decks');
  const [frame, setFrame] = useState<Frame>({ zoom: 1.5, x: 0.5, y: 0.3 });
  const [state, setState] = useState<'saving' | Trouble | null>(null);
  const image = useRef<HTMLImageElement>(null);
  const pointer = useRef({ clientX: 0, clientY: 0 });
  const { originalOf } = intake;

  useEffect(() => {
    const original = originalOf(picture);
    if (!original || !image.current) return;
    const address = URL.createObjectURL(original);
    image.current.src = address;
    return () => URL.revokeObjectURL(address);
  }, [originalOf, picture]);

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLDivElement>): void {
    const from = pointer.current;
    const photo = image.current;
    if (!photo || !currentTarget.hasPointerCapture(pointerId)) return;
    pointer.current = { clientX, clientY };
    const shownWidth = currentTarget.clientWidth;
    setFrame((now) => {
      const { width, height } = boxOf(photo, now);
      const moved = (at: number, pixels: number, room: number): number =>
        room < 1 ? at : Math.min(1, Math.max(0, at - (pixels * width) / shownWidth / room));
      const x = moved(now.x, clientX - from.clientX, photo.naturalWidth - width);
      return { ...now, x, y: moved(now.y, clientY - from.clientY, photo.naturalHeight - height) };
    });
  }

  async function save(): Promise<void> {
    if (state === 'saving') return;
    setState('saving');
    setState(await intake.reframe(picture, frame));
  }

  const place = `${frame.x * 100}% ${frame.y * 100}%`;
  return (
    <div className="grid gap-2">
      <div
        className="mx-auto aspect-10/11 w-52 cursor-grab touch-none overflow-hidden rounded-2xl sm:w-64"
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          pointer.current = { clientX, clientY };
        }}
        onPointerMove={drag}
      >
        <img
          ref={image}
          src={pictureAddress(picture)}
          alt=""
          draggable={false}
          className="size-full object-cover"
          style={{ objectPosition: place, transformOrigin: place, scale: frame.zoom }}
        />
      </div>
      <p className="m-0 text-center text-sm text-muted">{t('frame.help')}</p>
      <div>
        {SLIDERS.map(({ part, ...range }) => (
          <label key={part} className="grid grid-cols-[6rem_1fr] items-center font-bold">
            {t(`frame.${part}`)}
            <input
              type="range"
              className="form-range h-11 min-w-0"
              {...range}
              autoFocus={part === 'zoom'}
              value={frame[part]}
              onChange={({ target }) => setFrame({ ...frame, [part]: target.valueAsNumber })}
            />
          </label>
        ))}
      </div>
      {state && state !== 'saving' && (
        <p role="alert" className="alert alert-danger m-0 py-2">
          {t(`troubles.${state}`, STATED_LIMITS)}
        </p>
      )}
      <div className="flex justify-between gap-3">
        <button type="button" className="btn btn-outline-secondary" onClick={onCancel}>
          {t('cancel')}
        </button>
        <button type="button" className="btn btn-primary" aria-disabled={state === 'saving'} onClick={save}>
          {t('frame.save')}
        </button>
      </div>
    </div>
  );
}
