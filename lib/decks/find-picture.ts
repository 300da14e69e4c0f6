import { keyOf } from '@/lib/games/who-is-who/deck';
import { type Line, tidy } from './lines';
import { nearest, stemOf } from './words';

/** Makes a finder of the file that a card's line names, in any letter case, accents or normal form. */
export function pictureFinder(pictures: readonly string[]): (line: Line) => string | null {
  const files = pictures.map((name) => ({ name, written: tidy(name), key: keyOf(tidy(name)) }));

  return ({ head: image, report }) => {
    const key = keyOf(image);
    const alike = files.filter((file) => file.key === key);
    const found = alike.length === 1 ? alike[0] : alike.find(({ written }) => written === image);
    if (found) return found.name;
    if (alike.length > 0) {
      report('unclearImage', { image, files: alike.map(({ name }) => name).join(', ') });
    } else {
      // The likeliest slips are another extension and a folder in front.
      const stem = stemOf(key.replace(/^.*[/\\]/, ''));
      const meant = files.find((file) => stemOf(file.key) === stem)?.name ?? nearest(image, pictures);
      report('missingImage', { image }, meant);
    }
    return null;
  };
}
