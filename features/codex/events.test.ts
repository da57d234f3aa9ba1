import { expect, test } from 'vitest';
import { commandLine, readEvent } from './events.ts';

test.each([
  ['/bin/bash -c ls', 'ls'],
  ["/bin/zsh -lc 'npm test'", 'npm test'],
  [`/bin/bash -c "echo \\"it's "'$HOME"'`, `echo "it's $HOME"`],
  ['python3 -c "1"', 'python3 -c "1"'],
])('%s is shown as it was written', (command, line) => {
  expect(commandLine(command)).toBe(line);
});

test.each(['', '{"type":"item.comp', '{"type":"something.new"}'])('the line %j is passed over', (line) => {
  expect(readEvent(line)).toBeUndefined();
});
