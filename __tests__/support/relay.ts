import { once } from 'node:events';
import net from 'node:net';

/** The network between the site and a database on loopback. `url` is the database's address through it. */
export async function startRelay(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const links = new Set<[site: net.Socket, database: net.Socket]>();
  const sockets = new Set<net.Socket>();
  let bytesRead = 0;
  // Half open, so that a connection that has gone silent doesn't answer a goodbye either.
  const server = net.createServer({ allowHalfOpen: true }, (site) => {
    const link = [site, net.connect(Number(port || 5432), hostname)];
    links.add(link);
    for (const socket of link) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => {}).on('close', () => links.delete(link) && link.forEach((end) => end.end()));
    }
    site.pipe(link[1]).pipe(site);
    link[1].on('data', ({ length }) => (bytesRead += length));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${server.address().port}` }).href,
    bytesRead: () => bytesRead,
    connections: () => links.size,
    /** Ends every open connection, and either tells the site or swallows all that it sends. New ones work. */
    cut(how: 'reset' | 'silence') {
      for (const [site, database] of links) {
        database.unpipe(site).destroy();
        site.unpipe(database).resume();
        if (how === 'reset') site.resetAndDestroy();
      }
      links.clear();
    },
    remove() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
