/**
 * WebKit and Firefox, as Debian builds them, which Playwright can't drive. Both take the commands of classic WebDriver:
 * WebKit over HTTP, and Firefox over Marionette, its own socket.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect } from '@playwright/test';
import { findProgram, freePort, whenReady } from '@/scripts/harness/processes';

/** Each command's path over HTTP, and its name in Marionette. */
const COMMANDS = {
  navigate: ['url', 'Navigate'],
  execute: ['execute/sync', 'ExecuteScript'],
  act: ['actions', 'PerformActions'],
  sendKeys: ['element/:id/value', 'ElementSendKeys'],
  resize: ['window/rect', 'SetWindowRect'],
  screenshot: ['screenshot', 'TakeScreenshot'],
};

export type Send = (command: keyof typeof COMMANDS, parameters?: Record<string, unknown>) => Promise<unknown>;

export interface Launch {
  /** An empty folder, for all that the browser writes. */
  home: string;
  /** `host:port`. Every request goes through it. */
  proxy: string;
  /** Takes what must be undone at the end, even if the launch fails half way. */
  defer: (undo: () => unknown) => void;
}

export interface Engine {
  name: string;
  isInstalled: boolean;
  /** Debian's packages. */
  packages: string;
  launch(options: Launch): Promise<{ send: Send; version: string }>;
}

const STARTING = { timeout: 60_000, intervals: [100] };

/** No desktop, settings or proxy of the developer's reach the browser. */
const environmentOf = (home: string) => ({
  PATH: process.env.PATH,
  HOME: home,
  TMPDIR: home,
  XDG_RUNTIME_DIR: home,
  LANG: 'C.UTF-8',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  NO_AT_BRIDGE: '1',
});

function write(file: string, text: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

function ending(child: ChildProcess) {
  const exited = once(child, 'exit');
  return () => {
    child.kill();
    return exited;
  };
}

export const webkit: Engine = {
  name: 'WebKit',
  isInstalled: Boolean(findProgram('WebKitWebDriver') && findProgram('Xvfb')),
  packages: 'webkit2gtk-driver xvfb',
  async launch({ home, proxy, defer }) {
    const screen = spawn('Xvfb', '-displayfd 1 -nolisten tcp -screen 0 1600x1400x24'.split(' '));
    defer(ending(screen));
    const display = /^\d+$/m.exec((await whenReady(screen, /^\d+$/m)).output())[0];
    // Its toolbar would keep the window wider than a phone.
    for (const toolkit of ['gtk-3.0', 'gtk-4.0']) {
      write(path.join(home, '.config', toolkit, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }');
    }
    const port = await freePort();
    const env = { ...environmentOf(home), DISPLAY: `:${display}` };
    defer(ending(spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' })));

    async function call(method: string, address: string, body?: object) {
      const response = await fetch(`http://127.0.0.1:${port}/${address}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
      return value;
    }

    await expect(() => call('GET', 'status')).toPass(STARTING);
    const { sessionId, capabilities } = await call('POST', 'session', {
      capabilities: { alwaysMatch: { proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy } } },
    });
    defer(() => call('DELETE', `session/${sessionId}`));
    return {
      version: capabilities.browserVersion,
      send(command, { id, ...parameters } = {}) {
        const address = `session/${sessionId}/${COMMANDS[command][0].replace(':id', String(id))}`;
        return command === 'screenshot' ? call('GET', address) : call('POST', address, parameters);
      },
    };
  },
};

/** Marionette turns off most of Firefox's own traffic, but only once it has started. The proxy refuses the rest. */
function firefoxPreferences(proxy: string) {
  const [host, port] = proxy.split(':');
  return {
    'network.proxy.type': 1,
    'network.proxy.http': host,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': host,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'dom.security.https_first': false,
    'dom.push.connection.enabled': false,
    'app.normandy.enabled': false,
    'app.update.disabledForTesting': true,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'intl.accept_languages': 'en-GB',
  };
}

/** A message is its length in bytes, a colon, and JSON. A reply is `[1, id, error, result]`. */
function speakMarionette(socket: net.Socket) {
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  let lastId = 0;
  socket.on('data', (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(unread.toString('utf8', 0, colon));
      if (unread.length < end) return;
      const message = JSON.parse(unread.toString('utf8', colon + 1, end));
      unread = unread.subarray(end);
      // The greeting is no reply.
      if (Array.isArray(message)) waiting.get(message[1])(message[2], message[3]);
    }
  });
  const failAll = (cause) => waiting.forEach((settle) => settle({ error: 'connection closed', message: cause }));
  socket.on('error', failAll).on('close', failAll);
  return (name: string, parameters: object) =>
    new Promise<Record<string, never>>((resolve, reject) => {
      waiting.set(++lastId, (fault, result) =>
        fault ? reject(new Error(`Firefox: ${fault.error}: ${fault.message}`)) : resolve(result),
      );
      const json = JSON.stringify([0, lastId, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
    });
}

const FIREFOX = findProgram('firefox-esr') ?? findProgram('firefox');

export const firefox: Engine = {
  name: 'Firefox',
  isInstalled: Boolean(FIREFOX),
  packages: 'firefox-esr',
  async launch({ home, proxy, defer }) {
    const port = await freePort();
    const preferences = {
      ...firefoxPreferences(proxy),
      'marionette.port': port,
      'toolkit.legacyUserProfileCustomizations.stylesheets': true,
    };
    const profile = path.join(home, 'profile');
    const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    write(path.join(profile, 'user.js'), lines.join(''));
    // Its toolbars would keep the window wider than a phone.
    const narrow = ':root { min-width: 0 !important } #navigator-toolbox { display: none !important }';
    write(path.join(profile, 'chrome', 'userChrome.css'), narrow);

    const env = { ...environmentOf(home), MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' };
    const flags = ['--headless', '--marionette', '--no-remote', '--profile', profile];
    defer(ending(spawn(FIREFOX, flags, { env, stdio: 'ignore' })));

    let socket: net.Socket;
    await expect(() => once((socket = net.connect(port, '127.0.0.1')), 'connect')).toPass(STARTING);
    defer(() => socket.destroy());
    const call = speakMarionette(socket);
    const { capabilities } = await call('NewSession', {});
    return {
      version: capabilities['browserVersion'],
      async send(command, parameters = {}) {
        return (await call(COMMANDS[command][1], command === 'screenshot' ? { full: false } : parameters))?.value;
      },
    };
  },
};
