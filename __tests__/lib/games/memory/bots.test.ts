import { memory } from '@/lib/games/memory';
import { makeRandom } from '@/lib/games/random';
import { afterFlips, dealMemory } from '../../../support/memory';

function averageTurnsAlone(level, pairs, games) {
  const random = makeRandom(level, 'bot');
  let turns = 0;
  for (let seed = 0; seed < games; seed++) {
    let state = dealMemory(seed, { pairs, seatCount: 1 });
    while (!memory.outcome(state)) {
      const view = memory.view(state, { seats: [0], isOnlyScreen: false });
      state = afterFlips(state, memory.bots[level].choose(view, memory.recall(state, 0), random).position);
    }
    turns += state.board.turn.count;
  }
  return turns / games;
}

test.each([
  [6, 9.16],
  [8, 12.39],
  [12, 18.85],
  [18, 28.53],
])('over 20,000 games of %i pairs, Hard is within 0.05 turns of best play’s %f', (pairs, best) => {
  const average = averageTurnsAlone('hard', pairs, 20_000);
  expect(Math.abs(average - best)).toBeLessThan(0.05);
});

test('each level needs clearly more turns than the one above it', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) => averageTurnsAlone(level, 12, 200));
  expect(easy).toBeGreaterThan(normal * 1.2);
  expect(normal).toBeGreaterThan(hard * 1.2);
});
