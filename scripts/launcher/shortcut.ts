/**
 * Next's router spends a good part of a move's time on finding its page. So an action at a table goes straight to that
 * page's entrypoint, as it does on a serverless host. The entrypoint still checks the origin and the size of the body.
 */
import fs from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
type Asked = Pick<IncomingMessage, 'method' | 'url' | 'headers'>;

/** See "Invoking Entrypoints" in Next's manual. */
interface Entrypoint {
  handler(request: IncomingMessage, response: ServerResponse, context: object): Promise<void>;
}

const GAMES_FOLDER = '.next/server/app/(games)';
const TABLE_PATH = /^\/([a-z-]+)\/[\w-]{1,40}$/;
/** An entrypoint trusts these, and it is the router that keeps a client from forging them. */
const INTERNAL_HEADER = /^(x-(middleware|matched|now|next)|next-resume)/;

/** The game at whose table a plain action is sent, or null for any other request. */
export function gameOfAction({ method, url = '', headers }: Asked): string | null {
  if (method !== 'POST' || !headers['next-action']) return null;
  if (Object.keys(headers).some((name) => INTERNAL_HEADER.test(name))) return null;
  return TABLE_PATH.exec(url)?.[1] ?? null;
}

function tablePages(): Map<string, string> {
  const pageOf = (game: string): [string, string] => [game, path.resolve(GAMES_FOLDER, game, '[id]/page.js')];
  const pages = fs.readdirSync(GAMES_FOLDER).map(pageOf);
  return new Map(pages.filter(([, file]) => fs.existsSync(file)));
}

/** Next sends an answer's head and each piece of it at once, which costs a system call apiece. They go as one. */
function gatherWrites(response: ServerResponse): void {
  response.flushHeaders = (): void => {
    response.cork();
    setImmediate(() => response.uncork());
  };
}

/** Takes Next's own handler, once Next has started, and leaves it everything but the actions at tables. */
export function withShortcut(router: Handler): Handler {
  const pages = tablePages();
  const load: (file: string) => Entrypoint | Promise<Entrypoint> = createRequire(import.meta.url);
  const context = { waitUntil: (work: Promise<void>): void => void work };
  return async (request, response) => {
    const page = pages.get(gameOfAction(request) ?? '');
    if (!page) return router(request, response);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    gatherWrites(response);
    await (await load(page)).handler(request, response, context);
  };
}
