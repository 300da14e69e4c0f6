import type * as Synthesiser from './synthesiser';

export type { Sound } from './synthesiser';

const MUTE_KEY = 'sobremesa.muted';
/** The events that browsers accept as a gesture. */
const GESTURES = ['pointerup', 'touchend', 'keydown'] as const;

let synthesiser: typeof Synthesiser | undefined;
let muted: boolean | undefined;
const muteWatchers = new Set<() => void>();

/** Sound and storage are extras: where a browser refuses them, the game goes on without. */
function carryOn(error: unknown): void {
  console.warn('Sound is not fully available:', error);
}

export function isMuted(): boolean {
  try {
    muted ??= localStorage.getItem(MUTE_KEY) === 'true';
  } catch (error) {
    muted = false;
    carryOn(error);
  }
  return muted;
}

export function setMuted(value: boolean): void {
  muted = value;
  for (const watcher of muteWatchers) watcher();
  wake();
  try {
    localStorage.setItem(MUTE_KEY, String(value));
  } catch (error) {
    carryOn(error);
  }
}

export function watchMute(watcher: () => void): () => void {
  muteWatchers.add(watcher);
  return () => muteWatchers.delete(watcher);
}

async function loadAndWake(): Promise<void> {
  synthesiser ??= await import('./synthesiser');
  await synthesiser.wake();
}

function wake(): void {
  if (!isMuted()) loadAndWake().catch(carryOn);
}

/** Loads the synthesiser at the first gesture, and wakes it at any later one. Returns the way to stop. */
export function wakeSoundOnGestures(): () => void {
  for (const gesture of GESTURES) addEventListener(gesture, wake, true);
  return () => GESTURES.forEach((gesture) => removeEventListener(gesture, wake, true));
}

/** Silent before the first gesture and while muted. It never throws. */
export function playSound(sound: Synthesiser.Sound): void {
  try {
    if (!isMuted()) synthesiser?.play(sound);
  } catch (error) {
    carryOn(error);
  }
}
