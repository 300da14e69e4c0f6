import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import next from 'next';
import { closeConnection } from '@/db';
import { databaseUrl, dataFolder } from '@/db/environment';
import { authSecret } from '@/lib/accounts/secret';
import { listening } from '@/lib/classes/address';
import { closeStreams } from '@/lib/live/event-stream';
import { logFault } from '@/lib/log';
import { mailSettings } from '@/lib/mail';
import { type Address, ownHost, sharedUrls, welcome } from './address';
import { watchArrivals } from './arrivals';
import { describeDatabase, openDatabase } from './database';
import { explainFolderFault, explainListenFault } from './faults';
import { prepareHeaders } from './headers';
import { GatheredResponse } from './response';
import { refuse, screen } from './screening';
import { onStop } from './stopping.mjs';
import { offerWire } from './wire';

/** Longer than the idle time of the usual proxies, so that none sends a move down a connection just as it closes. */
const KEEP_ALIVE_MS = 95_000;
const GRACE_MS = 3000;

async function listen(address: Address): Promise<http.Server> {
  const options = { keepAliveTimeout: KEEP_ALIVE_MS, ServerResponse: GatheredResponse as typeof http.ServerResponse };
  const server = http.createServer(options).listen(address.port, address.host);
  await once(server, 'listening').catch((error: unknown) => explainListenFault(error, address));
  return server;
}

/** Takes no more requests, lets those under way finish, and closes the database. */
async function shutDown(server: http.Server): Promise<void> {
  const closed = once(server.close(), 'close');
  closeStreams();
  setInterval(() => server.closeIdleConnections(), 20);
  setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  await closeConnection();
  console.log('Sobremesa has stopped.');
}

async function startNext(address: Address): Promise<http.RequestListener> {
  // Next follows an action's redirect by calling itself there.
  const app = next({ dev: false, hostname: ownHost(address), port: address.port });
  await app.prepare();
  const handle = app.getRequestHandler();
  const trustsProxy = ['1', 'true'].includes(process.env.SOBREMESA_TRUST_PROXY ?? '');
  return (request, response) => {
    prepareHeaders(request.headers, request.socket.remoteAddress, trustsProxy);
    offerWire(request, response);
    screen(request)
      .then((screened) =>
        typeof screened === 'number' ? refuse(request, response, screened) : handle(screened, response),
      )
      .catch((error: unknown) => {
        logFault('answering a request', error);
        response.destroy();
      });
  };
}

export async function serve(wanted: Address, build?: () => Promise<void>): Promise<void> {
  // Next logs every uncaught error. Once nobody reads the log, each line would be another, for ever.
  for (const log of [process.stdout, process.stderr]) log.on('error', () => {});
  // Whatever is wrong with the set-up is found first, and not after a minute of building.
  mailSettings();
  await once((await listen(wanted)).close(), 'close');
  console.log(databaseUrl() ? 'Opening the PostgreSQL database.' : `Opening the database in ${dataFolder()}.`);
  await openDatabase();
  console.log(await describeDatabase());
  try {
    authSecret();
  } catch (error) {
    explainFolderFault(error);
  }
  await build?.();

  const server = await listen(wanted);
  const address = { ...wanted, port: (server.address() as AddressInfo).port };
  listening.sharedUrls = (): string[] => sharedUrls(address);
  const started = startNext(address);
  const arrivals = watchArrivals(server);
  server.on('request', async (request, response) => {
    await arrivals();
    (await started)(request, response);
  });
  await started;

  // Ctrl+C arrives twice: from the terminal and from npm.
  let stopping: Promise<void> | undefined;
  onStop(() => void (stopping ??= shutDown(server).then(() => process.exit(0))));
  console.log(welcome(address));
}
