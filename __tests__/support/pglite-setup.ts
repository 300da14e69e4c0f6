import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** PGlite's first start takes seconds, so it is done once, and each test file loads a copy of the empty database. */
export default async function makeEmptyDatabase() {
  const file = path.join(os.tmpdir(), `sobremesa-empty-${process.pid}.tar`);
  const client = await PGlite.create();
  fs.writeFileSync(file, Buffer.from(await (await client.dumpDataDir('none')).arrayBuffer()));
  await client.close();
  process.env.EMPTY_PGLITE = file;
  process.on('exit', () => fs.rmSync(file, { force: true }));
}
