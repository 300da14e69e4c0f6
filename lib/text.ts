import iconv from 'iconv-lite';
import { detect } from 'jschardet';

const ENCODINGS = ['ascii', 'UTF-8', 'UTF-16', 'windows-1252'];
/** UTF-16 with no byte order mark. Only for a strict format, since a file that is half UTF-16 passes for it too. */
export const UNMARKED_UTF_16 = ['UTF-16LE', 'UTF-16BE'];

const SPACE = 0x20;
const CTRL_Z = 0x1a;

/**
 * What the detector is shown. It would take `BMW.jpg` for a bitmap by its first letters, and a short file that ends
 * in DOS's Ctrl-Z for binary, though neither says anything about the encoding.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  return bytes.map((byte, at) => (byte === CTRL_Z || (at === 0 && byte > SPACE && byte < 0x7f) ? SPACE : byte));
}

/** The text of a file as an editor here would save it, or null if it is no text. Too heavy for the browser. */
export function decodeText(bytes: Uint8Array, alsoIn: readonly string[] = []): string | null {
  const { encoding } = detect(sampleOf(bytes), { minimumThreshold: 0, detectEncodings: [...ENCODINGS, ...alsoIn] });
  return encoding && iconv.decode(bytes, encoding);
}
