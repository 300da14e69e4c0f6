import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const unquote = (quoted) =>
  decodeURIComponent(
    quoted
      .replaceAll('=\r\n', '')
      .replaceAll('%', '%25')
      .replace(/=([0-9A-F]{2})/g, '%$1'),
  );

/** A real SMTP server on loopback, which asks for a password. `onLetter` may hold a letter up, or throw to refuse it. */
export async function startMailbox() {
  const mailbox = { url: '', letters: [], onLetter: async (letter): Promise<unknown> => letter, remove };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss/word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    async onData(stream, { envelope }, done) {
      const [head, ...body] = (await text(stream)).split('\r\n\r\n');
      const words = head.includes('quoted-printable') ? unquote(body.join('\r\n\r\n')) : body.join('\r\n\r\n');
      const to = envelope.rcptTo.map(({ address }) => address);
      const letter = { from: envelope.mailFrom.address, to, text: words, link: /^http\S+/m.exec(words)?.[0] };
      await mailbox.onLetter(letter).then(() => mailbox.letters.push(letter) && done(), done);
    },
  });
  function remove() {
    return new Promise((resolve) => server.close(resolve));
  }
  const listening = server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  mailbox.url = `smtp://games%40school.test:p%40ss%2Fword@127.0.0.1:${listening.address().port}`;
  return mailbox;
}
