import iconv from 'iconv-lite';
import { detect } from 'jschardet';

const ENCODINGS = ['UTF-8', 'UTF-16', 'windows-1252'];

/** The text of a file as an editor here would save it, or null if it is no text. Too heavy for the browser. */
export function decodeText(bytes: Uint8Array): string | null {
  const { encoding } = detect(bytes, { minimumThreshold: 0, detectEncodings: ENCODINGS });
  return encoding && iconv.decode(bytes, encoding);
}
