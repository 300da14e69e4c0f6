import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A repeatable stream of random choices. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

const WORD_RANGE = 2 ** 32;

/** The SHA-256 of a text's UTF-8 bytes, in lower-case hex. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The seed that a game is dealt from: the server's own, mixed with each seat's salt (empty for a seat with none). */
export function mixSeed(seed: string, salts: readonly (string | null)[]): string {
  return hashOf([seed, ...salts.map((salt) => salt ?? '')].join(':'));
}

/** Block n of a stream is SHA-256 of `seed:purpose:n`, read as eight big-endian 32-bit words. */
function* wordsOf(seed: string, purpose: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = sha256(utf8ToBytes(`${seed}:${purpose}:${block}`));
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    for (let offset = 0; offset < bytes.length; offset += 4) yield words.getUint32(offset);
  }
}

/** Stored games and outside checks of the shuffle depend on every step here: it can never change. */
export function makeRandom(seed: string, purpose: string): Random {
  const words = wordsOf(seed, purpose);

  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE)
      throw new RangeError(`Cannot choose below ${bound}`);
    // Words past the last whole multiple of the bound would favour small results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = words.next().value;
      if (word < limit) return word % bound;
    }
  }

  return {
    below,
    chance: (probability) => words.next().value < probability * WORD_RANGE,
    pick: (items) => items[below(items.length)],
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
  };
}

/** A table's streams, by purpose. The server plays by them, and Verify must meet the same ones. */
export function makeChance(
  seed: string,
  seats: readonly ({ readonly salt: string | null } | null)[],
): (purpose: string) => Random {
  const salts = seats.map((seat) => seat?.salt ?? null);
  return (purpose) => makeRandom(mixSeed(seed, salts), purpose);
}
