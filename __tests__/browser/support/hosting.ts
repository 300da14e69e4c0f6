import { test as base } from './fixtures';

type Removable = { remove(): unknown } | { drop(): unknown };

/** For journeys that start servers of their own, and so need none from their worker. */
export const test = base.extend<{ own: <Thing extends Removable>(starting: Promise<Thing>) => Promise<Thing> }>({
  baseURL: async ({}, provide) => provide(undefined),
  /** Whatever is started through this is removed when the test ends, the last first. */
  own: async ({}, provide) => {
    const things = [];
    await provide(async (starting) => {
      const thing = await starting;
      things.unshift(thing);
      return thing;
    });
    for (const thing of things) await (thing.remove ?? thing.drop)();
  },
});
