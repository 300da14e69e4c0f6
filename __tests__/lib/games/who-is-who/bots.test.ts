import { makeRandom } from '@/lib/games/random';
import { whoIsWho } from '@/lib/games/who-is-who';
import { builtInDeck, dealWho } from '../../../support/who-is-who';

const GAMES = 1000;

/** The first level's share of the wins, starting every other game. A refused move throws. */
function shareOfWins(deck, levels) {
  const random = makeRandom('bots', levels.join());
  let wins = 0;
  for (let round = 0; round < GAMES; round++) {
    let state = dealWho(deck, round, { seatCount: 2, round });
    while (!state.ending) {
      const { seat } = state.turn;
      const view = whoIsWho.view(state, { seats: [seat], isOnlyScreen: false });
      const move = whoIsWho.bots[levels[seat]].choose(view, whoIsWho.recall(state, seat), random);
      const applied = whoIsWho.apply(state, seat, move);
      if ('refusal' in applied) throw new Error(`${JSON.stringify(move)} was refused: ${applied.refusal}`);
      state = applied.state;
    }
    if (whoIsWho.outcome(state).places[0] === 1) wins++;
  }
  return wins / GAMES;
}

test.each([
  ['classic', 'normal', 'easy'],
  ['festa', 'normal', 'easy'],
  ['festa', 'hard', 'normal'],
])('with the %s deck, %s beats %s', async (id, ...levels) => {
  expect(shareOfWins(await builtInDeck(id), levels)).toBeGreaterThan(0.55);
});
