/** 128 random bits in hex. `crypto.randomUUID` would need a secure context, which a tablet on plain HTTP lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
