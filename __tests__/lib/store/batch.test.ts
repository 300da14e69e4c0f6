import { batched } from '@/lib/store/batch';

function shouter(failsOn?: string) {
  const batches = [];
  const shout = batched(
    (word: string) => word[0],
    async (words) => {
      batches.push(words);
      if (words.includes(failsOn)) throw new Error('no');
      return words.map((word) => word.toUpperCase());
    },
  );
  return { shout, batches };
}

test('items that come at once go together, but never two with one key', async () => {
  const { shout, batches } = shouter();
  expect(await Promise.all(['ant', 'bee', 'cat', 'bat'].map(shout))).toEqual(['ANT', 'BEE', 'CAT', 'BAT']);
  expect(batches).toEqual([['ant', 'bee', 'cat'], ['bat']]);
});

test('a failure reaches only its own batch, and the work goes on', async () => {
  const { shout } = shouter('bee');
  const results = await Promise.allSettled(['ant', 'bee', 'cat', 'bat'].map(shout));
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected', 'fulfilled']);
});

test('a batch that hangs holds up only later items with its keys', async () => {
  const done = [];
  let release;
  const run = batched(
    (word: string) => word[0],
    async (words) => (words.includes('ant') ? new Promise((resolve) => (release = () => resolve(words))) : words),
  );
  const ask = async (word) => done.push(await run(word));
  const hanging = [ask('ant'), ask('ape')];
  await new Promise(setImmediate);
  await ask('bee');
  release();
  await Promise.all(hanging);
  expect(done).toEqual(['bee', 'ant', 'ape']);
});
