/** Next answers a request that it can't read with a 500, and logs it as a fault. These get a 4xx before it sees them. */
import { type IncomingHttpHeaders, IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { finished } from 'node:stream';
import { MAX_BODY_BYTES } from '@/lib/bad-request';

/** Far more than any action takes, and fewer than make Next throw. */
const MAX_ARGUMENTS = 16;
/** React writes "$1" or "$@1" for a value that is in another field of a form. */
const OTHER_FIELD = /^\$[^$Dn0]?[1-9a-f][\da-f]*(:|$)/;

/** Null as soon as it passes the limit, or if its sender goes away. */
function readBody(request: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('close', () => resolve(null));
  });
}

/** Next takes only a request that nobody has read. */
function unreadCopy({ socket, method, url, headers, httpVersion }: IncomingMessage, body: Buffer): IncomingMessage {
  const copy = Object.assign(new IncomingMessage(socket), { method, url, headers, httpVersion, complete: true });
  copy.push(body);
  copy.push(null);
  // Next holds a request until a full garbage collection, and through its listeners every stream that read it.
  return copy.once('close', () => copy.removeAllListeners());
}

const isArgumentList = (list: unknown): boolean => Array.isArray(list) && list.length <= MAX_ARGUMENTS;

const needsOtherField = (value: unknown): boolean =>
  typeof value === 'string' ? OTHER_FIELD.test(value) : Object.values(value ?? {}).some(needsOtherField);

/** An action's arguments are a JSON list: the whole body, or field 0 of a form. Without scripts a form names its action. */
async function isReadable(headers: IncomingHttpHeaders, body: Buffer): Promise<boolean> {
  const type = headers['content-type'] ?? '';
  const isAction = headers['next-action'] !== undefined;
  if (!type.startsWith('multipart/form-data')) {
    const list: unknown = isAction ? JSON.parse(body.toString()) : [];
    return isArgumentList(list) && !needsOtherField(list);
  }
  const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } }).formData();
  return isAction
    ? isArgumentList(JSON.parse(String(form.get('0'))))
    : [...form.keys()].some((name) => name.startsWith('$ACTION_'));
}

/** The request to hand to Next, or the status to refuse it with. */
export async function screen(request: IncomingMessage): Promise<IncomingMessage | 400 | 413> {
  const { method, url = '', headers } = request;
  if (!url.startsWith('/') && !URL.canParse(url)) return 400;
  if (method === 'GET' || method === 'HEAD') return request;
  if (headers.origin !== undefined && headers.origin !== 'null' && !URL.canParse(headers.origin)) return 400;

  const body = Number(headers['content-length']) > MAX_BODY_BYTES ? null : await readBody(request);
  if (!body) return 413;
  // Routes judge their own bodies.
  const isForRoute = url.startsWith('/api/') && headers['next-action'] === undefined;
  return isForRoute || (await isReadable(headers, body).catch(() => false)) ? unreadCopy(request, body) : 400;
}

/** Answers at once, but lets the rest of the body run out, because a sender who is cut off never reads the answer. */
export function refuse(request: IncomingMessage, response: ServerResponse, status: number): void {
  const text = STATUS_CODES[status] ?? '';
  const headers = { 'Content-Type': 'text/plain', 'Content-Length': text.length, 'X-Content-Type-Options': 'nosniff' };
  response.writeHead(status, headers).write(text);
  finished(request.resume(), () => response.end());
}
