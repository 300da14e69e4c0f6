import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import table from '@/lib/i18n/messages/en/table.json';

/** Like a school's own server, it is no secure context. Only the proxy knows the name. */
export const ORIGIN = 'http://sobremesa.test';

const WATCH = `{
  const report = (fault) => navigator.sendBeacon('/fault', location.pathname + ': ' + fault);
  addEventListener('error', (event) => report(event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
  addEventListener('securitypolicyviolation', (event) => report(event.effectiveDirective + ' refused ' + event.blockedURI));
  const offline = ${JSON.stringify(table.offline)};
  new MutationObserver((changes) => {
    const shown = changes.flatMap((change) => (change.type === 'childList' ? [...change.addedNodes] : [change.target]));
    // The page's scripts hold every message, so only text that is drawn counts.
    const isTold = shown.some((node) => node.textContent.includes(offline));
    if (isTold && document.body?.innerText.includes(offline)) report(offline);
  }).observe(document, { childList: true, characterData: true, subtree: true });
  document.currentScript.remove();
}`;

/**
 * A browser's proxy, which reaches the site and nothing else. Classic WebDriver hears nothing of a page's errors, so
 * each page gets a script that reports them, with breaches of the security policy and any sight of "Connection lost".
 */
export async function startWatcher(site: string) {
  const faults: string[] = [];
  const server = http.createServer(async (request, response) => {
    if (!request.url.startsWith(`${ORIGIN}/`)) return response.writeHead(403).end();
    const address = request.url.slice(ORIGIN.length);
    if (address === '/fault') {
      faults.push(await text(request));
      return response.writeHead(204).end();
    }
    const { method, headers } = request;
    if (headers.accept?.startsWith('text/html')) delete headers['accept-encoding'];
    const onward = http.request(site, { path: address, method, headers, agent: false }, (answer) => {
      answer.on('error', () => response.destroy());
      const nonce = /'nonce-(.+?)'/.exec(String(answer.headers['content-security-policy']))?.[1];
      const isPage = nonce && headers.accept?.startsWith('text/html');
      if (isPage) delete answer.headers['content-length'];
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      if (!isPage) return answer.pipe(response);
      text(answer).then(
        (html) => response.end(html.replace('<head>', `$&<script nonce="${nonce}">${WATCH}</script>`)),
        () => response.destroy(),
      );
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${server.address().port}`,
    faults,
    remove() {
      server.close().closeAllConnections();
    },
  };
}
