import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '#language/files';
import { describePlan, stored } from './plan-words.ts';

// As released versions store them.
const newGrants = [
  'read your memory',
  'open and close its panel',
  'send requests to the agent',
  'watch your requests and their replies, and cancel them',
  'list, search, rename and switch your sessions and conversations',
  'exchange data with api.example.com',
  'let the task "coach" use every tool',
  'let the task "coach" use timer_*',
  'run Codex for the task "coach"',
  'use the model big for the task "coach"',
];
const edits = ['adds the task "coach"', 'no longer tells the task "chat": "Be {brief}."'];
const plan = { replaces: null, newGrants, edits };

test('every stored grant and edit is said in each language', () => {
  expect(describePlan(plan)).toEqual([
    ...newGrants.map((one) => `It may ${one}.`),
    ...edits.map((one) => `It ${one}.`),
  ]);
  for (const language of languages().slice(1)) {
    const said = describePlan(plan, language).join(' ');
    for (const english of [...newGrants, ...edits]) expect(said).not.toContain(english);
  }
  expect(describePlan(plan, 'de')).toContain('Der Store darf Daten mit api.example.com austauschen.');
});

test('what a Store tells a task is shown whole, whatever it holds', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.constantFrom(...languages()), (words, language) => {
      const text = JSON.stringify(words);
      const [said] = describePlan(
        { ...plan, newGrants: [], edits: [stored('edit_tells', { task: 'chat', text })] },
        language,
      );
      expect(said).toContain(text);
    }),
    { seed: 1 },
  );
});
