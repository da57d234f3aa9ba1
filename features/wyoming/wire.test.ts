import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAddress, parseClients } from './addresses.ts';
import { encodeEvent, readEvents } from './wire.ts';

const read = (chunks) => Readable.from(readEvents(Readable.from(chunks))).toArray();

test('events arrive whole, however their bytes are cut', async () => {
  const text = fc.string({ unit: 'grapheme' });
  const event = fc.record({ type: text, data: fc.record({ text }), payload: fc.uint8Array().map(Buffer.from) });
  await fc.assert(
    fc.asyncProperty(fc.array(event), fc.integer({ min: 1, max: 200 }), async (events, size) => {
      const bytes = Buffer.concat(events.map(encodeEvent));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await read(chunks)).toEqual(events);
    }),
    { seed: 20, numRuns: 50 },
  );
});

test('data in the header joins the data after it, and an event that is cut short is dropped', async () => {
  const bytes = '{"type":"a","data":{"x":1},"data_length":7}\n{"y":2}{"type":"b","payload_length":9}\n123';
  expect(await read([Buffer.from(bytes)])).toMatchObject([{ type: 'a', data: { x: 1, y: 2 } }]);
});

test.each([
  ['an HTTP request', 'POST / HTTP/1.1\r\n\r\n{"type":"describe"}\n'],
  ['a huge payload', '{"type":"a","payload_length":99999999}\n'],
  ['a negative length', '{"type":"a","data_length":-1}\n'],
  ['data that is no object', '{"type":"a","data_length":2}\n[]'],
  ['deep nesting', `{"type":"a","data":{"a":${'['.repeat(999)}${']'.repeat(999)}}}\n`],
  ['an endless line', 'x'.repeat(2 ** 21)],
])('it refuses %s', async (_name, bytes) => {
  await expect(read([Buffer.from(bytes)])).rejects.toThrow(/not a Wyoming event/);
});

test('only loopback and the named addresses are clients', () => {
  const tried = [
    '127.0.0.1',
    '::1',
    '::ffff:127.0.0.1',
    '192.0.2.7',
    '::ffff:192.0.2.7',
    '198.51.100.9',
    '192.0.2.8',
    undefined,
  ];
  expect(tried.filter(parseClients())).toEqual(tried.slice(0, 3));
  expect(tried.filter(parseClients('192.0.2.7, 198.51.100.0/24'))).toEqual(tried.slice(0, 6));
  for (const wrong of ['homeassistant', '192.0.2.0/33', '192.0.2.0/', '*']) expect(parseClients(wrong)).toBeUndefined();
});

test('an address needs a host and a port', () => {
  expect(parseAddress('tcp://[::1]:10700')).toEqual({ host: '::1', port: 10_700 });
  for (const wrong of ['10700', ':10700', 'localhost', '127.0.0.1:70000']) expect(parseAddress(wrong)).toBeUndefined();
});
