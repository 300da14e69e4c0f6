/** Email, which the site sends only if `SMTP_URL` is set. */
import { domainToASCII } from 'node:url';
import { SetupError } from '@/db/environment';

export interface MailSettings {
  readonly server: string;
  readonly from: string;
  /** The origin that links begin with. Never a request's, which its sender chooses. */
  readonly site: string;
}

export interface Letter {
  readonly subject: string;
  readonly text: string;
}

/** One mailbox, with none of the marks that begin a comment, a quotation or a second address. */
const PLAIN_ADDRESS = /^[^\s@"(),:;<>[\]\\]+@[^\s@"(),:;<>[\]\\/?#%]+$/;

/** Gives the user's name too. No message repeats the address, which holds a password. */
function parseServer(text: string): { server: string; user: string } {
  const url = URL.parse(text);
  try {
    if (
      url &&
      /^smtps?:$/.test(url.protocol) &&
      url.hostname &&
      url.pathname.length <= 1 &&
      !url.hash &&
      !url.search.includes('@')
    ) {
      const [user] = [url.username, url.password].map(decodeURIComponent);
      return { server: url.href, user };
    }
  } catch {
    // A bare % sign, which the message below covers.
  }
  throw new SetupError(
    'SMTP_URL must look like smtps://user:password@host:465, with any # / ? % in the password written %23 %2F %3F %25.',
  );
}

function parseSite(text = ''): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new SetupError(
    'SMTP_URL needs SOBREMESA_URL, the address that links in emails begin with: like https://games.example.org, with no path.',
  );
}

/** Null if the site sends no email. A setting that can't work throws, so the launcher calls this before it serves. */
export function mailSettings(settings: Partial<Record<string, string>> = process.env): MailSettings | null {
  if (!settings.SMTP_URL) return null;
  const { server, user } = parseServer(settings.SMTP_URL);
  const site = parseSite(settings.SOBREMESA_URL);
  // Most providers send only from the mailbox that signed in.
  const from = settings.SMTP_FROM || (PLAIN_ADDRESS.test(user) ? user : `no-reply@${site.hostname}`);
  if (settings.SMTP_FROM && !PLAIN_ADDRESS.test(from)) {
    throw new SetupError('SMTP_FROM must be an email address alone, like games@example.org.');
  }
  return { server, from, site: site.origin };
}

/** What it throws is safe to log. */
export async function sendMail({ server, from }: MailSettings, to: string, letter: Letter): Promise<void> {
  // nodemailer 8 mends an odd address, and maps no unusual letters in a domain. Either could reach another mailbox.
  const [mailbox, domain = ''] = to.split('@');
  const address = `${mailbox}@${domainToASCII(domain)}`;
  if (!PLAIN_ADDRESS.test(to) || !PLAIN_ADDRESS.test(address)) throw new Error('The address is not a plain mailbox');

  const { createTransport } = await import('nodemailer');
  try {
    await createTransport(server).sendMail({
      ...letter,
      from: { name: 'Sobremesa', address: from },
      to: { name: '', address },
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    const { message, response, responseCode, command } = error as Error & Partial<Record<string, string>>;
    // A server's refusal may quote the recipient or the letter.
    throw new Error(response ? `The mail server answered ${responseCode} to ${command}` : message);
  }
}
