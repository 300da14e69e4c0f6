import { act, fireEvent, screen, within } from '@testing-library/react';
import { useState } from 'react';
import { playSound } from '@/components/site/audio/sound';
import { useTable } from '@/components/table/use-table';
import { VenueContext } from '@/components/table/venue';
import { WhoTable } from '@/components/who-is-who/play/who-table';
import { makeRandom } from '@/lib/games/random';
import { whoIsWho } from '@/lib/games/who-is-who';
import { renderIn } from '../../support/render';
import { installVoices } from '../../support/speech';

jest.mock('../../../components/site/audio/sound');
jest.mock('../../../components/table/use-table');

const DECK = {
  things: { en: { one: 'face', many: 'faces' } },
  traits: [
    { name: 'ulleres', values: ['si', 'no'], questions: {} },
    { name: 'cabell', values: ['ros', 'bru'], questions: { bru: 'Dark as <b>night</b>?' } },
    { name: 'mascota', values: ['gat', 'gos'], questions: {} },
  ],
  cards: Object.entries({ Anna: [0, 0, 0], Biel: [0, 1, 0], Carla: [1, 0, 0], David: [1, 1, 1] }).map(
    ([name, values]) => ({ name, values, image: `${name}.svg` }),
  ),
};

/** The real rules, with no network in between. The secret is Anna. */
function open({ seatCount = 1, rivalAnswers = [], options = {}, deck = DECK, locale = 'en' } = {}) {
  const dealt = whoIsWho.setup({
    options,
    kit: DECK,
    seatCount,
    round: 0,
    random: (purpose) => makeRandom('seed', purpose),
  });
  const boards = dealt.boards.map((board, seat) => (seat === 1 ? { ...board, answers: rivalAnswers } : board));
  const start = { state: { ...dealt, boards, secrets: boards.map(() => 0) }, recent: [] };

  const mine = options.oneScreen ? [0, 1] : [0];

  jest.mocked(useTable).mockImplementation(function useLocalTable() {
    const [{ state, recent }, setGame] = useState(start);
    function play(move) {
      const applied = whoIsWho.apply(state, mine.includes(state.turn.seat) ? state.turn.seat : 0, move);
      setGame({
        state: applied.state,
        recent: [...recent, { version: recent.length + 1, events: applied.events, notes: [] }],
      });
    }
    const game = whoIsWho.view(state, { seats: mine, isOnlyScreen: true });
    const seats = boards.map(() => ({ name: '' }));
    return {
      table: { options, game, seats, mine, recent, version: recent.length },
      refusal: null,
      play,
      log: recent,
    };
  });
  renderIn(locale, <WhoTable kit={deck} startPath="/who-is-who" />);
}

const boxes = () => screen.getAllByRole('combobox');
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const choose = (box, value) => fireEvent.change(boxes()[box], { target: { value } });
const count = () => Number(screen.getByRole('definition').textContent);
const sounds = () => jest.mocked(playSound).mock.calls.flat();
const log = () => within(screen.getByRole('region', { name: 'Questions and answers' })).queryAllByRole('listitem');

function ask(box, value) {
  choose(box, value);
  press('Ask the question');
}

beforeEach(() => {
  jest.useFakeTimers();
  jest.clearAllMocks();
});
afterEach(() => jest.useRealTimers());

test('rule 4: each trait has a box that starts blank, in the author’s words, the site’s or plain ones', () => {
  open();
  expect(
    boxes().map((box) => [box.labels[0].textContent, box.value, ...[...box.options].map(({ text }) => text)]),
  ).toEqual([
    ['Glasses', '', '', 'Do they wear glasses?'],
    ['Hair', '', '', 'Is their hair blond?', 'Dark as <b>night</b>?'],
    ['Mascota', '', '', 'Mascota: gat?', 'Mascota: gos?'],
  ]);
});

test('rules 5 and 8: an answer blanks the boxes, stays in view and is counted', () => {
  open();
  ask(0, 0);
  press(/^David/);
  ask(2, 1);
  expect(boxes().map(({ value }) => value)).toEqual(['', '', '']);
  expect(log().map((line) => line.textContent)).toEqual(['Do they wear glasses? Yes', 'Mascota: gos? No']);
  expect(count()).toBe(2);
});

test('rule 6: two boxes or none is an error that resets the boxes and is not counted', () => {
  open();
  choose(1, 0);
  ask(0, 0);
  expect(screen.getByRole('alert')).toHaveTextContent('You can only ask one question at a time.');
  expect(boxes().map(({ value }) => value)).toEqual(['', '', '']);
  press('Ask the question');
  expect(screen.getByRole('alert')).toHaveTextContent('Choose a question first.');
  expect(count()).toBe(0);
});

test('rule 7: cancelling the warning costs nothing and keeps the choice; confirming asks', () => {
  open();
  ask(0, 0);
  ask(1, 0);
  press('Cancel');
  expect(count()).toBe(1);
  press('Ask the question');
  press('Ask anyway');
  expect(log()[1]).toHaveTextContent('Is their hair blond? Yes');
});

test('rule 11: each card that EASY turns makes a sound, and so does the victory', () => {
  open();
  press('EASY');
  ask(0, 0);
  act(() => jest.advanceTimersByTime(1000));
  expect(sounds()).toEqual(['flip', 'flip']);
  press(/^Biel/);
  expect(sounds()).toEqual(['flip', 'flip', 'flip', 'win']);
  return screen.findByText('On average');
});

test('rule 11: each card turned by hand makes a sound, and so does the failure', () => {
  open();
  [/^Anna/, /^Anna/, /^Biel/, /^Carla/].forEach(press);
  expect(sounds()).toEqual(['flip', 'flip', 'flip', 'lose']);
  return screen.findByText('On average');
});

test('rule 12: three knocks on the secret card wake a cat, which leaves the game as it was', async () => {
  open();
  const before = screen.getByRole('main').innerHTML;
  for (let knock = 0; knock < 3; knock++) await act(async () => press('The secret card, face down'));
  expect(screen.getByText(/You woke the cat/)).toBeVisible();
  act(() => jest.advanceTimersByTime(6000));
  expect(screen.getByRole('main').innerHTML).toBe(before);
});

test('a rival’s question about the no of a yes/no trait is shown as people ask it', () => {
  open({ seatCount: 2, rivalAnswers: [{ trait: 0, value: 1, isYes: false }] });
  expect(screen.getByRole('region', { name: 'Your rival' })).toHaveTextContent('Do they wear glasses? Yes');
});

test('a game can go without EASY and the coach', () => {
  open({ options: { allowsEasy: false, coach: false } });
  expect(screen.getByRole('main')).not.toHaveTextContent('EASY');
  [/^Biel/, /^Carla/, /^David/].forEach(press);
  expect(screen.getAllByRole('heading').map(({ textContent }) => textContent)).toEqual(['Who is who', 'You win!']);
});

test('the coach shows each slip with the card, its own value and the answer that decides', async () => {
  open();
  ask(0, 0);
  [/^Anna/, /^Biel/, /^Carla/].forEach(press);
  const lessons = (await screen.findByRole('group', { name: 'Worth a second look' })).querySelectorAll('div');
  expect(lessons[0]).toHaveTextContent(
    /glasses\? YesThese faces still fitted.*Anna. Glasses: Yes.*Biel. Glasses: Yes$/,
  );
  expect(lessons[1]).toHaveTextContent(/glasses\? YesThis answer ruled out this face.*David. Glasses: No$/);
});

describe('the coach of a duel that is longer than the log', () => {
  const PAGE = 500;
  const slips = () => screen.queryByRole('group', { name: 'Worth a second look' });
  const wait = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));

  /** The first move turns the secret down, and 510 questions follow. */
  async function openFinished({ mine = [0], venue = null, failures = 0 } = {}) {
    const dealt = whoIsWho.setup({
      kit: DECK,
      seatCount: 2,
      round: 0,
      random: (purpose) => makeRandom('seed', purpose),
    });
    let state = { ...dealt, secrets: [0, 0] };
    const questions = Array(510).fill({ type: 'ask', trait: 0, value: 0 });
    const steps = [{ type: 'turn-down', card: 0 }, ...questions, { type: 'name', card: 1 }].map((move, index) => {
      const applied = whoIsWho.apply(state, state.turn.seat, move);
      state = applied.state;
      return { version: index + 1, events: applied.events, notes: [] };
    });
    globalThis.fetch = jest.fn(async (address) => {
      const before = new URL(address, location.href).searchParams.get('before') ?? Infinity;
      const page = steps.filter(({ version }) => version < before).slice(-PAGE);
      return failures-- > 0 ? { ok: false } : { ok: true, json: async () => ({ steps: page }) };
    });
    const game = whoIsWho.view(state, { seats: mine, isOnlyScreen: false });
    const table = { id: 'long', options: {}, game, seats: [{ name: '' }, { name: '' }], mine, recent: [] };
    jest.mocked(useTable).mockReturnValue({ table, refusal: null, log: steps.slice(-PAGE) });
    renderIn(
      'en',
      <VenueContext value={venue}>
        <WhoTable kit={DECK} startPath="/who-is-who" />
      </VenueContext>,
    );
    await screen.findAllByText(/ruled out/i);
    await wait(0);
  }

  afterEach(() => delete globalThis.fetch);

  test.each([
    ['/api/tables', null],
    ['/api/pupil/ana/tables', { api: '/api/pupil/ana/tables', WaysOn: () => null, Notices: () => null }],
  ])('reads back to its first slip, from %s', async (api, venue) => {
    await openFinished({ venue });
    expect(slips()).toHaveTextContent('Anna');
    expect(fetch.mock.calls.map(([address]) => address)).toEqual([`${api}/long/steps`, `${api}/long/steps?before=13`]);
  });

  test('blames nothing while a page is missing, and asks for it again', async () => {
    await openFinished({ failures: 1 });
    expect(slips()).toBeNull();
    await wait(3000);
    expect(slips()).toHaveTextContent('Anna');
  });

  test('reads nothing for a spectator', async () => {
    await openFinished({ mine: [] });
    expect(fetch).not.toHaveBeenCalled();
  });
});

test.each([
  ['en', { one: 'animal', many: 'animals' }, 'Tap the animals that'],
  ['es', { one: 'animal', many: 'animales', isFeminine: false }, 'Toca los animales que'],
  ['ca', { one: 'planta', many: 'plantes', isFeminine: true }, 'Toca les plantes que'],
  ['es', undefined, 'Toca las cartas que'],
])('in %s, a deck of %j is never called faces', (locale, things, prompt) => {
  open({ seatCount: 2, locale, deck: { ...DECK, things: { [locale]: things } } });
  choose(0, 0);
  fireEvent.submit(screen.getByRole('form'));
  expect(screen.getByRole('main')).toHaveTextContent(prompt);
  expect(screen.getByRole('main').innerHTML).not.toMatch(/\b(faces|caras?|cares)\b/i);
});

describe('reading aloud', () => {
  afterEach(() => localStorage.clear());

  function listen(voices, table = {}) {
    const { spoken } = installVoices(voices);
    open(table);
    press('Read aloud');
    return () => spoken.splice(0).filter((line) => line !== 'hush');
  }

  test('a game is read to its end: the site’s words in the page’s language, and the author’s in the deck’s', () => {
    const heard = listen(['en-GB', 'ca-ES']);
    expect(heard()).toEqual(['en-GB: Who am I? Choose a question and ask it.']);
    choose(2, 1);
    expect(heard()).toEqual(['ca-ES: Mascota: gos?']);
    press('Ask the question');
    expect(heard()).toEqual(['ca-ES: Mascota: gos?', 'en-GB: No', 'en-GB: Tap the faces that don’t fit.']);
    press(/^David/);
    expect(heard()).toEqual(['ca-ES: David', 'en-GB: Turn down more, or ask again.']);
    press('Ask the question');
    choose(0, 0);
    expect(heard()).toEqual(['en-GB: Choose a question first.', 'en-GB: Do they wear glasses?']);
    [/^Biel/, /^Carla/].forEach(press);
    expect(heard().slice(-3)).toEqual([
      'en-GB: It was Anna!',
      'en-GB: You win!',
      'en-GB: You found Anna with 1 question.',
    ]);
    expect(screen.getByRole('button', { name: 'Read aloud' })).toHaveAttribute('aria-pressed', 'true');
    return screen.findByText('On average');
  });

  test('a deck that states its language is read in it', () => {
    const heard = listen(['en-GB', 'ca-ES', 'it-IT'], { deck: { ...DECK, language: 'it' } });
    choose(2, 1);
    expect(heard().at(-1)).toBe('it-IT: Mascota: gos?');
  });

  test('while one screen changes hands, nothing of either side is shown or said', () => {
    const heard = listen(['en-GB'], { seatCount: 2, options: { oneScreen: true } });
    press('I’m Player 1: show my cards');
    expect(screen.getByRole('main')).toHaveTextContent('You are Anna');
    ask(0, 0);
    press(/^David/);
    expect(heard().join()).not.toContain('Anna');
    press('Done: pass to Player 2');
    expect(screen.getByRole('main').innerHTML).not.toMatch(/Anna|David|glasses/);
    expect(heard()).toEqual(['en-GB: Player 2, it’s your turn', expect.stringContaining('No peeking, Player 1')]);
    press('I’m Player 2: show my cards');
    expect([count(), screen.queryByText(/Turned down/)]).toEqual([0, null]);
  });

  test('the rival’s question is read, and a name that the keys reach, in the page’s voice if there is no other', () => {
    const heard = listen(['en-GB'], { seatCount: 2, rivalAnswers: [{ trait: 0, value: 1, isYes: false }] });
    expect(heard()).toEqual(expect.arrayContaining(['en-GB: Do they wear glasses?', 'en-GB: Yes']));
    fireEvent.keyUp(screen.getByRole('button', { name: /^Biel/ }), { key: 'ArrowRight' });
    expect(heard()).toEqual(['en-GB: Biel']);
  });
});
