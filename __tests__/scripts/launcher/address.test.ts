import { ownUrl, parseAddress, welcome } from '@/scripts/launcher/address';

test.each([
  ['only this computer is served by default', [], undefined, { host: '127.0.0.1', port: 3000 }],
  ['PORT chooses the port', [], '8080', { host: '127.0.0.1', port: 8080 }],
  ['--port overrides PORT', ['--port=81'], '8080', { host: '127.0.0.1', port: 81 }],
  ['--host alone means every interface', ['--host', '--port', '81'], '', { host: '0.0.0.0', port: 81 }],
  ['--host may name one', ['--host', '::1'], '', { host: '::1', port: 3000 }],
])('%s', (_rule, args, port, address) => expect(parseAddress(args, port)).toEqual(address));

test.each([
  [[], 'http', 'The port must be a number'],
  [[], '65536', 'The port must be a number'],
  [['--port'], '3000', 'The port must be a number'],
  [['--lan'], '3000', 'There is no option "--lan"'],
])('%j with PORT=%s is refused', (args, port, message) => expect(() => parseAddress(args, port)).toThrow(message));

test('an IPv6 address is written in brackets', () => expect(ownUrl({ host: '::1', port: 80 })).toBe('http://[::1]:80'));

test('the address on the local network is printed only when it is served', () => {
  const interfaces = {
    lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
    wifi: [{ family: 'IPv4', address: '192.0.2.7', internal: false }],
  };
  expect(welcome({ host: '0.0.0.0', port: 3000 }, interfaces).split('\n')).toEqual([
    'Sobremesa is ready at http://127.0.0.1:3000',
    'On the local network: http://192.0.2.7:3000',
  ]);
  expect(welcome({ host: '127.0.0.1', port: 3000 }, interfaces)).not.toContain('192.0.2.7');
});
