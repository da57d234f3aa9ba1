import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTaskFile } from '#agent/tasks/task-file';
import { periodIn } from '#language/dates/past/period';
import { parseDate } from '#language/dates/written';
import { decodeSpeechFrame, encodeSpeechFrame } from '#protocol/audio-frames';
import { fuzzing, LEAKED, moment, nearly, refused } from '#test/fuzz';
import { createClauseSplitter } from '#voice/tts/clauses';

const PERIODS = [
  ...['3 days ago', 'in the last 2 weeks', 'on March 3 2024', 'last spring', 'in May 2021', 'on the 5th', 'in 2019'],
  ...['between March 1 and March 9', 'since last Tuesday', '10 years ago', 'on 2024-02-29', '2 weekends ago', 'on 3/4'],
  ...['vor 3 Tagen', 'il y a 2 semaines', 'hace 4 meses', '3 日前', 'the past 6 months', '5 hours ago', 'before June'],
];

test('words for the past give a period that runs forwards, or none', async () => {
  await fc.assert(
    fc.asyncProperty(nearly(PERIODS), moment, async (words, at) => {
      const period = await periodIn(`what did I say ${words}`, at);
      if (period) expect(+period.from).toBeLessThan(+period.to);
    }),
    fuzzing(500),
  );
});

test('a date in an import is a real one, or none', () => {
  const dates = ['2024-05-03 10:00:00 +02:00', 'May 3 , 2024 10:00 pm', '23.05.2024 10:00', '3 May 2024', '1714730400'];
  fc.assert(
    fc.property(nearly(dates), moment, (text, { timeZone }) => {
      expect(parseDate(text, timeZone)?.getUTCFullYear() ?? 1900).toBeGreaterThanOrEqual(1900);
    }),
    fuzzing(300),
  );
});

const REPLIES = [
  'It costs $1,200.50 , or €3m , on 3/4/2025 at 10:30 pm .',
  'Dr. Lee ran 5 km in 21:04 , at -3 °C and 45 % , on the 2nd of May 1999 .',
  '## Steps \n 1. Open **the [page](https://example.com/a?b=1)** \n - run `a_b()` \n | a | 1/2 |',
  'Call +1 555-0100 , v2.3.1 , 10-20 kg , 3 x 4 = 12 , 1990s , 2025-03-04 , 1.5e10 , #1 &amp; 60 mph',
];

test('any reply becomes clauses that can be spoken, however it was streamed', () => {
  const clausesOf = (language, parts) => {
    const splitter = createClauseSplitter({ language });
    return [...parts.flatMap((part) => splitter.push(part)), ...splitter.end()];
  };
  const reply = fc.oneof({ arbitrary: nearly(REPLIES), weight: 4 }, fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(reply, fc.nat(80), fc.constantFrom('en', 'de'), (text, cut, language) => {
      const clauses = clausesOf(language, [text]);
      expect(clausesOf(language, [text.slice(0, cut), text.slice(cut)])).toEqual(clauses);
      for (const { spoken } of clauses) {
        expect(spoken).not.toMatch(LEAKED);
        expect(spoken).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      }
    }),
    fuzzing(500),
  );
});

test('a task file gives a task, or a refusal', () => {
  const header =
    'description: Keep notes \ntimeout: 90 s \ndeliberate: yes \ntools: [ a , b ] \nexamples: \n - one \n - two';
  fc.assert(
    fc.property(nearly([header]), (yaml) => {
      try {
        expect(parseTaskFile({ file: 'a.md', text: `---\n${yaml}\n---\nBe brief.` }).prompt).toContain('Be brief.');
      } catch (error) {
        refused(error);
      }
    }),
    fuzzing(300),
  );
});

test('a frame of speech survives the wire', () => {
  const frame = fc.record(
    { speechId: fc.nat(), sampleRate: fc.nat(), samples: fc.int16Array() },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(frame, (sent) => void expect(decodeSpeechFrame(encodeSpeechFrame(sent).buffer)).toEqual(sent)),
    fuzzing(50),
  );
});
