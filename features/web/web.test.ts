import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CommandContext } from '#agent/tools/command';
import { isPublic, mayConnect } from './addresses.ts';
import { weatherCommand } from './commands.ts';
import { createGivenAddresses } from './given-addresses.ts';

test('only addresses on the public internet are public, however they are written', () => {
  const others =
    '127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: fec0::1 nonsense';
  expect(others.split(' ').filter(isPublic)).toEqual([]);
  expect(['93.184.215.14', '2606:4700::1'].every(isPublic)).toBe(true);
  const wrapped = (ip: string) => [`::ffff:${ip}`, `64:ff9b::${ip}`].every((v6) => isPublic(v6) === isPublic(ip));
  fc.assert(fc.property(fc.ipV4(), wrapped), { seed: 4 });
});

test.each([
  ['Wiki.lan', true],
  ['other.lan, http://wiki.lan:80/', true],
  ['192.168.1.0/24', true],
  ['192.168.1.7', true],
  ['wiki.lan:81', false],
  ['192.168.2.0/24 fd00::/8 lan', false],
  ['', false],
])('listing "%s" allows a private host: %s', (listed, allowed) => {
  expect(mayConnect({ host: 'wiki.lan', port: 80, address: '192.168.1.7' }, listed)).toBe(allowed);
});

test.each([
  ['read example.com.', 'https://www.example.com/', true],
  ['see (https://example.com/a?b=1), please', 'https://example.com/a?b=1', true],
  ['open example dot com slash menu', 'example.com/menu', true],
  ['read example.com', 'https://example.com/?name=Ann', false],
  ['read example.com', 'https://ann.example.com', false],
  ['read myexample.com', 'https://example.com', false],
])('"%s" gives %s: %s', (request, url, given) => {
  expect(createGivenAddresses().has({ conversationId: 'a', request }, url)).toBe(given);
});

test.each([
  ['tell me the weather', {}],
  ["What's the weather going to be like tomorrow?", { day: 'tomorrow' }],
  ['weather in Paris on Friday', { place: 'paris', day: 'friday' }],
  ["what's the forecast for tomorrow", { day: 'tomorrow' }],
  ["what's the forecast for tomorrow in Oslo", { place: 'oslo', day: 'tomorrow' }],
  ['how hot is it in the oven', undefined],
  ["what's the temperature in the bedroom", undefined],
  ["don't tell me the weather", undefined],
  ["what's the weather and set a timer", undefined],
  ['what was the weather yesterday', undefined],
])('"%s" means %o', async (request, input) => {
  const command = await weatherCommand(request, {} as CommandContext);
  expect(command).toEqual(input && { calls: [{ tool: 'weather_forecast', arguments: input }] });
});
