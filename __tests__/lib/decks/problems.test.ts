import { createTranslator } from 'next-intl';
import { readDeck } from '@/lib/decks/who-is-who/deck-files';
import { describeProblem } from '@/lib/decks/who-is-who/problems';
import { MESSAGES } from '@/lib/i18n/messages';
import { read } from '../../support/decks';

const CONFIG = 'ulleres: si no\ncabell: ros bru\n';
const A = 'a.jpg : ulleres si , cabell ros\n';
const CARDS = `${A}b.jpg : ulleres no , cabell bru\n`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const places = (problems) => problems.map(({ code, file, line }) => `${code} ${file}:${line}`);

function sentence(problem, locale = 'en') {
  const onError = (error) => {
    throw error;
  };
  return describeProblem(
    problem,
    createTranslator({ locale, messages: MESSAGES[locale], namespace: 'decks.problems', onError }),
  );
}

/** Also words it in each language, which throws if a message wants a word that the problem lacks. */
function expectOnly(problems, place, words) {
  expect(places(problems)).toEqual([place]);
  for (const locale of ['es', 'ca']) sentence(problems[0], locale);
  expect(sentence(problems[0])).toContain(words);
}

test.each([
  ['same-traits', 'c.jpg : cabell ros , ulleres si', '“c.jpg” and “a.jpg” (line 1)'],
  ['unknown-trait', 'c.jpg : uleres si , cabell bru', 'Did you mean “ulleres”?'],
  ['unknown-trait', 'c.jpg : ulleres si , cabell bru , barba no', '“barba” isn’t a trait'],
  ['unknown-value', 'c.jpg : ulleres si , cabell rso', '“rso” isn’t a value of “cabell” (ros, bru)'],
  ['unknown-value', 'c.jpg : ulleres si cabell bruu', 'Did you mean “bru”?'],
  ['missing-trait', 'c.jpg : ulleres si', 'no value for “cabell”'],
  ['missing-trait', 'c.jpg : ulleres si , cabell', 'no value for “cabell”'],
  ['repeated-trait', 'c.jpg : ulleres si , cabell bru , cabell ros', 'both “bru” and “ros”'],
  ['repeated-image', 'A.JPG : ulleres si , cabell bru', 'already on line 1'],
  ['missing-image', 'c.png : ulleres si , cabell bru', 'Did you mean “c.jpg”?'],
  ['missing-image', '../c.jpg : ulleres si , cabell bru', '“../c.jpg” isn’t there'],
  ['missing-image', 'fotos\\c.jpg : ulleres si , cabell bru', 'Did you mean “c.jpg”?'],
  ['syntax', '<<<<<<< HEAD: ours', 'merging'],
  ['syntax', '=======', 'merging'],
  ['syntax', 'c.jpg ulleres si , cabell bru', 'a colon'],
])('%s in the card file: %s', (code, line, words) => {
  expectOnly(read(CONFIG, CARDS + line).errors, `${code} imatges.txt:3`, words);
});

test.each([
  ['repeated-trait', 'Cabell: ros blanc', 'already on line 2'],
  ['syntax', 'barba si no', 'a colon'],
  ['syntax', ': si no', 'a colon'],
  ['syntax', 'barba:', 'has no values'],
  ['syntax', 'barba: si no barret: si no', 'its own line'],
  ['syntax', 'ulls: Té els ulls blaus? blaus grisos Té els ulls verds? verds', 'more than one way'],
  ['too-large', `to: ${times(17, (n) => `v${n}`).join(' ')}`, 'more than 16 values'],
  ['too-large', `to: a ${'b'.repeat(101)}`, 'over 100 characters'],
])('%s in config.txt: %s', (code, line, words) => {
  expectOnly(read(CONFIG + line, CARDS).errors, `${code} config.txt:3`, words);
});

test.each([
  ['too-few-cards imatges.txt:1', CONFIG, A, 'this one has 1'],
  ['too-few-cards imatges.txt:1', CONFIG, '', 'this one has none'],
  ['syntax config.txt:1', '# nothing yet', CARDS, 'no traits'],
  ['syntax config.txt:1', '{\\rtf1\\ansi ulleres: si no}', CARDS, 'plain text'],
  ['syntax config.txt:1', 'ulleres: si sí no\ncabell: ros bru', CARDS, 'count as the same value'],
])('%s when a file as a whole is wrong', (place, config, cards, words) => {
  expectOnly(read(config, cards).errors, place, words);
});

test.each([
  ['title config.txt:1', `La meva classe\n${CONFIG}`, CARDS, 'skipped as a title'],
  ['repeated-trait config.txt:3', `${CONFIG}ulleres: no si`, CARDS, 'repeats line 1'],
  ['repeated-value config.txt:1', 'ulleres: si no si\ncabell: ros bru', CARDS, 'counts once'],
  ['repeated-image imatges.txt:3', CONFIG, CARDS + A, 'repeats line 1'],
  ['repeated-trait imatges.txt:1', CONFIG, CARDS.replace('ros', 'ros, cabell ros'), 'twice'],
  ['constant-trait config.txt:2', CONFIG, CARDS.replace('bru', 'ros'), '“ros” on every card'],
  ['ambiguous config.txt:2', 'ulleres: si no\ncabell: ros, bru fosc', CARDS, 'write “bru_fosc”'],
  ['ambiguous config.txt:2', 'ulleres: si no\ncabell: De quin color? ros bru', CARDS, 'which goes with which'],
])('%s is only a warning', (place, config, cards, words) => {
  const { deck, errors, warnings } = read(config, cards);
  expect(errors).toEqual([]);
  expectOnly(warnings, place, words);
  expect([deck.traits.length, deck.cards.length]).toEqual([2, 2]);
});

test('every error is reported at once, in the order of the files, counting blank lines and comments', () => {
  const cards = `# 4B\r\n\r\n${A}b.jpg : ulleres potser\nz.gif : ulleres no, cabell ros\nc.jpg : ulleres si, cabell ros`;
  expect(places(read(`${CONFIG}\n>>>>>>> theirs`, cards).errors)).toEqual([
    'syntax config.txt:4',
    'unknown-value imatges.txt:4',
    'missing-trait imatges.txt:4',
    'missing-image imatges.txt:5',
    'same-traits imatges.txt:6',
  ]);
});

test('a first card that lacks its colon does not vanish as a title', () => {
  expect(places(read(CONFIG, `c.jpg ulleres si cabell bru\n${CARDS}`).errors)).toEqual(['syntax imatges.txt:1']);
});

test('a name or a line that could mean two things is not guessed', () => {
  const twoFiles = read(CONFIG, CARDS, ['A.jpg', 'á.jpg', 'b.jpg']);
  expectOnly(twoFiles.errors, 'syntax imatges.txt:1', 'any of these pictures: A.jpg, á.jpg');
  const twoReadings = read('a_b: c_d x\na_b_c: d x', 'a.jpg: a b c d, a_b_c x\nb.jpg: a_b x, a_b_c d');
  expectOnly(twoReadings.errors, 'syntax imatges.txt:1', 'more than one way');
});

test.each([
  ['the first trait', 'ulleres si no\ncabell: ros bru\npell_fosca: si no', 1],
  ['a later trait', 'ulleres: si no\ncabell ros bru\npell_fosca: si no', 2],
  ['a trait of two words', 'ulleres: si no\ncabell: ros bru\npell_fosca = si no', 3],
])('a colon left out of %s is one error, on its line', (_which, config, line) => {
  const faces = ['si ros si', 'no ros si', 'si bru si', 'si ros no'].map((face) => face.split(' '));
  for (const between of [' , ', ' ']) {
    const cards = faces.map(
      ([a, b, c], n) => `${n}.jpg : ${[`ulleres ${a}`, `cabell ${b}`, `pell fosca ${c}`].join(between)}`,
    );
    const { errors, warnings } = read(
      config,
      cards.join('\n'),
      times(4, (n) => `${n}.jpg`),
    );
    expectOnly([...errors, ...warnings], `syntax config.txt:${line}`, 'a colon');
  }
});

test.each([
  ['hat: yes no , Has_a_hat? oops', '“oops” comes after the last question'],
  ['hat: yes no , With one? Without one? oops', '“oops” comes after the last question'],
  ['hat: yes_no', 'Separate values with spaces: “hat: yes no”'],
])('a slip that only the cards reveal is blamed on config.txt: %s', (config, words) => {
  expectOnly(read(config, 'a.jpg : hat yes\nb.jpg : hat no').errors, 'syntax config.txt:1', words);
});

test('a single value with an underscore, or after a question, is still a value', () => {
  const cards = CARDS.replaceAll('\n', ' , bata blau_clar , viu si\n');
  expect(read(`${CONFIG}bata: blau_clar\nviu: Viu aquí? si`, cards).errors).toEqual([]);
});

test('underscores in place of spaces are named, in both files', () => {
  const { errors } = read('hat:yes_no', 'a.jpg:hat_yes\nb.jpg:hat_no');
  expect(places(errors)).toEqual(['syntax config.txt:1', 'syntax imatges.txt:1', 'syntax imatges.txt:2']);
  expect(sentence(errors[0])).toMatch(/underscore.*“hat: yes no”/);
  expect(sentence(errors[2])).toMatch(/underscore.*“hat no”/);
});

test.each([
  ['yes blue', 'syntax', 'names are missing. Write each trait before its value: “hat yes , eyes blue”'],
  ['blue, yes', 'syntax', '“eyes blue , hat yes”'],
  ['hat yes , blue', 'syntax', '“eyes blue”'],
  ['hat_yes_eyes_blue', 'syntax', 'with a space'],
  ['hat yes , yes blue', 'unknown-trait', 'Did you mean “eyes”?'],
])('a card that says “%s” gets one error', (said, code, words) => {
  const { errors } = read('hat: yes no\neyes: blue green', `a.jpg : ${said}\nb.jpg : hat no , eyes green`);
  expectOnly(errors, `${code} imatges.txt:1`, words);
});

test('no sign that reverses text reaches a name or a message', () => {
  const { deck, errors } = read('ull\u2067eres: si no', 'a.jpg : ulleres si\nb.png : ulleres no', [
    '\u202ea.jpg',
    '\u202eb.jpg',
  ]);
  expect([deck.traits[0].name, deck.cards[0].name]).toEqual(['ulleres', 'a']);
  expectOnly(errors, 'missing-image imatges.txt:2', 'Did you mean “b.jpg”?');
});

test('a missing file is named, with the one that was probably meant, and a second card file is pointed out', () => {
  const names = { 'config.txt.txt': CONFIG, 'cartas.txt': '', 'imatges.txt': CARDS };
  const texts = Object.entries(names).map(([name, content]) => ({ name, content }));
  const { errors, warnings } = readDeck({ texts, pictures: ['a.jpg', 'b.jpg'] });
  expectOnly(errors, 'missing-file config.txt:1', 'Did you mean “config.txt.txt”?');
  expectOnly(warnings, 'several-files cartas.txt:1', 'only imatges.txt was read');
});

describe('limits', () => {
  function deckOf(cardCount, traitCount) {
    const config = times(traitCount, (trait) => `t${trait}: ${times(16, (n) => `v${n}`).join(' ')}`).join('\n');
    const pairs = (card) => times(traitCount, (trait) => `t${trait} v${trait % 2 ? card % 16 : card >> 4}`).join(', ');
    const pictures = times(cardCount, (card) => `${card}.jpg`);
    return read(config, pictures.map((name, card) => `${name}: ${pairs(card)}`).join('\n'), pictures);
  }

  test('64 cards, 16 traits and 16 values fit, and one more does not', () => {
    expect(deckOf(64, 16).errors).toEqual([]);
    expectOnly(deckOf(65, 16).errors, 'too-large imatges.txt:65', '64 cards at most');
    expectOnly(deckOf(64, 17).errors, 'too-large config.txt:17', '16 traits at most');
  });

  test('64 KB fit, and a larger file is refused before any line of it is read', () => {
    expect(read(CONFIG.padEnd(65_536, '#'), CARDS).errors).toEqual([]);
    expectOnly(read(CONFIG.padEnd(65_537, '#'), CARDS).errors, 'too-large config.txt:1', 'over 64 KB');
    expectOnly(read(CONFIG, Buffer.alloc(50_000_000, 'bad\n')).errors, 'too-large imatges.txt:1', 'over 64 KB');
  });

  test('thousands of lines or words give one error, not thousands', () => {
    expectOnly(read(CONFIG, 'x\n'.repeat(30_000)).errors, 'too-large imatges.txt:501', 'over 500 lines');
    expectOnly(read(CONFIG, `${CARDS}c.jpg: ${'x '.repeat(30_000)}`).errors, 'syntax imatges.txt:3', '…');
  });
});
