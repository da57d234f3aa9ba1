import { expect, test } from 'vitest';
import { subjectOf } from './subject.ts';

test.each([
  ['en', 'Search my documents for the word deposit', 'deposit'],
  ['en', 'Which documents does the visa need?', 'Which documents does the visa need?'],
  ['en', 'my notes', 'my notes'],
  ['de', 'Durchsuche meine Unterlagen nach Kaution', 'Kaution'],
  ['es', 'Busca en mis documentos la palabra fianza', 'fianza'],
  ['fr', 'Cherche dans mes notes le mot caution', 'caution'],
])('in %s, "%s" is about "%s"', (language, question, subject) => expect(subjectOf(question, language)).toBe(subject));
