import fc from 'fast-check';
import { expect, test } from 'vitest';
import { understanding } from '#agent/sentences/understand';
import { languages } from '#language/files';
import { isPublic, mayConnect } from './addresses.ts';
import { weatherSentences } from './commands.ts';
import { createGivenAddresses } from './given-addresses.ts';
import { grammar } from './grammar.ts';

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
  ['weather in Paris on Friday', { place: 'Paris', day: 'on Friday' }],
  ["what's the forecast for tomorrow", { day: 'tomorrow' }],
  ["what's the forecast for tomorrow in Oslo", { place: 'Oslo', day: 'tomorrow' }],
  ['is it raining in miami florida right now', { place: 'miami, florida' }],
  ['Wie wird das Wetter morgen früh in Bad Tölz?', { place: 'Bad Tölz', day: 'morgen früh' }],
  ['regnet es am Wochenende', { day: 'am Wochenende' }],
  ['¿Qué tiempo hará mañana en La Coruña?', { place: 'La Coruña', day: 'mañana' }],
  ["Est-ce qu'il va pleuvoir à Lyon ce soir ?", { place: 'Lyon', day: 'ce soir' }],
  ['Tell me to take my umbrella because it will be hot', undefined],
  ['what are the odds that it will snow on Monday', { day: 'on Monday' }],
  ['is a storm expected in Oslo tonight', { place: 'Oslo', day: 'tonight' }],
  ["do you think it'll be sunny tomorrow", { day: 'tomorrow' }],
  ['do we need to grab an umbrella before we leave', {}],
  ['when will it rain again', { day: 'week' }],
  ['Ist morgen Regen angesagt?', { day: 'morgen' }],
  ['¿Se espera lluvia mañana?', { day: 'mañana' }],
  ['Y a-t-il un risque de pluie demain ?', { day: 'demain' }],
  ['how many degrees is it in a triangle', undefined],
  ['should I wear a jacket to the interview', undefined],
  ['wie warm ist es im Wohnzimmer', undefined],
  ['cuánto tiempo queda', undefined],
  ['what is the forecast for Apple', undefined],
  ["what's the temperature in Living Room", undefined],
  ['will it rain in hoboken new jersey', { place: 'hoboken, new jersey' }],
  ["what's Oslo's weather", { place: 'Oslo' }],
  ['whats tomorrows forecast', { day: 'tomorrow' }],
  ['Lovely weather', undefined],
  ['nice weather today', undefined],
  ['il pleut', undefined],
  ["what's the weather in Celsius", undefined],
  ['weather in Paris and Rome', undefined],
  ['how hot is it in the oven', undefined],
  ["what's the temperature in the bedroom", undefined],
  ["don't tell me the weather", undefined],
  ["what's the weather and set a timer", undefined],
  ['what was the weather yesterday', undefined],
])('"%s" means %o', async (request, input) => {
  const understand = understanding([weatherSentences], { allows: () => true, rulesOf: () => ({}) });
  const command = await understand(request, { language: 'en' });
  expect(command?.calls).toEqual(input && [{ tool: 'weather_forecast', arguments: input }]);
});

test.each(languages())('the templates are well formed in %s', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});
