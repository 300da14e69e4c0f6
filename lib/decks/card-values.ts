import type { Line } from './lines';
import { pairReader } from './pairs';
import type { Declared } from './read-traits';
import { makeWord, nearest } from './words';

/** Sixteen traits and their values, of eight words each, with room to spare. */
const MOST_WORDS = 400;

/** Makes a reader of what a card's line gives each trait: a value's index, or null where it gives none that counts. */
export function valueReader(declared: readonly Declared[], configName: string): (line: Line) => (number | null)[] {
  const traits = declared.map(({ trait }) => trait);
  const names = traits.map(({ name }) => name);
  const readPairs = pairReader(traits);

  return ({ head: image, rest, report }) => {
    const values = traits.map((): number | null => null);
    if (rest.split(/[ ,;&:=]+/).length > MOST_WORDS) {
      report('cardLine', { text: `${image}:${rest}` });
      return values;
    }
    const mentioned = new Set<string | undefined>();
    for (const pair of readPairs(rest)) {
      if (pair.trait < 0) {
        const meant = nearest(pair.traitText, names);
        report('unknownTrait', { trait: pair.traitText, config: configName }, meant);
        mentioned.add(meant);
        continue;
      }
      if (!pair.valueText || declared[pair.trait].isBroken) continue;
      const trait = names[pair.trait];
      const known = traits[pair.trait].values.map(makeWord);
      const earlier = values[pair.trait];
      mentioned.add(trait);
      if (pair.isUnclear) report('unclearCard', { text: `${pair.traitText} ${pair.valueText}` });
      else if (pair.value < 0) {
        const words = { trait, value: pair.valueText, values: known.join(', '), config: configName };
        report('unknownValue', words, nearest(pair.valueText, known));
      } else if (earlier === null) values[pair.trait] = pair.value;
      else if (earlier === pair.value) report('droppedPair', { image, trait });
      else report('twoValues', { image, trait, value: known[earlier], other: known[pair.value] });
    }
    for (const { trait, isBroken } of declared) {
      if (isBroken || mentioned.has(trait.name)) continue;
      report('missingTrait', { image, trait: trait.name, values: trait.values.map(makeWord).join(', ') });
    }
    return values;
  };
}
