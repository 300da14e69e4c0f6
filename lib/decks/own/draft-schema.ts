import { z } from 'zod';
import { DECK_LIMITS } from '../limits';
import { type Draft, OWN_LIMITS } from './draft';

/** Postgres keeps neither a NUL nor half of a surrogate pair in JSON. */
function text(longest: number): z.ZodString {
  return z
    .string()
    .max(longest)
    .regex(/^[^\0\n\r\u2028\u2029\p{Cs}]*$/u);
}

const word = text(DECK_LIMITS.word).min(1);

/** Checked without being copied, since `z.record` would drop the question of a value called `__proto__`. */
const questions = z.custom<Record<string, string>>(
  (given) =>
    typeof given === 'object' &&
    given !== null &&
    z
      .array(z.tuple([word, text(DECK_LIMITS.question)]))
      .max(DECK_LIMITS.values)
      .safeParse(Object.entries(given)).success,
);

const trait = z.object({ name: word, values: z.array(word).min(1).max(DECK_LIMITS.values), questions });

export const pictureIdSchema = z.string().regex(/^[\w-]{22}$/);

const card = z.object({
  picture: pictureIdSchema,
  name: text(DECK_LIMITS.word),
  file: text(255),
  size: z.int().min(0),
  values: z.array(z.int().min(0).nullable()).max(DECK_LIMITS.traits),
});

const textFile = z.object({
  name: word,
  content: z
    .string()
    .max(DECK_LIMITS.fileBytes)
    .regex(/^[^\0\p{Cs}]*$/u),
});

function fitsTogether({ traits, cards }: Draft): boolean {
  const hasValidValues = cards.every(
    ({ values }) =>
      values.length === traits.length && values.every((value, index) => (value ?? 0) < traits[index].values.length),
  );
  return hasValidValues && new Set(cards.map(({ picture }) => picture)).size === cards.length;
}

export const draftSchema = z
  .object({
    title: text(OWN_LIMITS.title),
    traits: z.array(trait).max(DECK_LIMITS.traits),
    cards: z.array(card).max(DECK_LIMITS.cards),
    texts: z.array(textFile).max(2),
  })
  .refine(fitsTogether);
