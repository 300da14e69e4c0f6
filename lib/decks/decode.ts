/** Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Node 20's own decoder leaves them as they are. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const LF = 0x0a;
const CR = 0x0d;

function decodeLine(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd') || new TextEncoder().encode(text).length === bytes.length) return text;
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

/** UTF-16 if a BOM says so; otherwise UTF-8 or Windows-1252, line by line, since two editors can leave a mixture. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  let text = '';
  let start = 0;
  bytes.forEach((byte, at) => {
    if (byte !== LF && byte !== CR && at < bytes.length - 1) return;
    text += decodeLine(bytes.subarray(start, at + 1));
    start = at + 1;
  });
  return text;
}
