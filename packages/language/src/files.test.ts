import { describe, expect, test } from 'vitest';
import { DEFAULT_LANGUAGE, languageFile, languageFolders, languages } from './files.ts';
import { common } from './matcher/index.ts';
import { compileReply } from './replies.ts';

describe.each(languages())('%s', (language) => {
  test.each(languageFolders())('%s has every sentence and reply that English has', (folder) => {
    const [own, english] = [languageFile(folder, language), languageFile(folder, DEFAULT_LANGUAGE)];
    for (const section of ['sentences', 'answers', 'replies']) {
      expect(Object.keys(own[section] ?? {})).toEqual(expect.arrayContaining(Object.keys(english[section] ?? {})));
    }
    for (const message of Object.values(own.replies ?? {})) expect(() => compileReply(message, language)).not.toThrow();
  });

  test('the common templates are well formed', () => {
    expect(() => common.check(language)).not.toThrow();
  });
});
