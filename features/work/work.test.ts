import { expect, test, vi } from 'vitest';
import { turnsInBackground } from '#agent/conversations/turns';
import { understanding } from '#agent/sentences/understand';
import { languages } from '#language/files';
import { workSentences } from './commands.ts';
import { workTools } from './tools.ts';

vi.mock('#agent/conversations/turns', () => ({ turnsInBackground: vi.fn() }));

const rulesOf = (tool: string) => (tool === 'timer_start' ? { takesCancel: true as const } : {});
const sentences = workSentences({ rulesOf });
const working = [{ turnId: 'a', conversationId: 'c', request: 'fix it', at: new Date(0) }];

async function toolFor(request: string, { turns = working, after = [] as string[] } = {}) {
  vi.mocked(turnsInBackground).mockResolvedValue(turns);
  const context = { language: 'en', previous: { calls: after.map((tool) => ({ tool })) } };
  const command = await understanding([sentences], { allows: () => true, rulesOf })(request, context as never);
  return command && 'calls' in command ? command.calls[0]?.tool : undefined;
}

test.each(languages())('the %s templates are well formed', (language) => {
  expect(() => sentences.grammar.check(language)).not.toThrow();
});

test.each([
  ...["How's it going?", 'Wie weit bist du?', '¿Cómo va?', 'Où en es-tu ?'].map((text) => [text, 'work_status']),
  ...[
    'is the job done yet',
    'Ist der Auftrag schon fertig?',
    '¿En qué estás trabajando?',
    'Le travail est-il fini ?',
  ].map((text) => [text, 'work_status']),
  ...[
    'cancel the background work',
    'Brich die Hintergrundaufgabe ab',
    'cancela el trabajo',
    'arrête la tâche en cours',
  ].map((text) => [text, 'work_cancel']),
])('"%s" means %s only while something is in the background', async (request, tool) => {
  expect(await toolFor(request)).toBe(tool);
  expect(await toolFor(request, { turns: [] })).toBeUndefined();
});

test.each([
  ['cancel it', 'cancel the job'],
  ['brich das ab', 'brich den Auftrag ab'],
  ['cancélalo', 'cancela la tarea'],
  ['annule ça', 'annule la tâche'],
])('just after a timer, "%s" is not about the work, but "%s" is', async (vague, named) => {
  expect(await toolFor(vague)).toBe('work_cancel');
  expect(await toolFor(vague, { after: ['timer_start'] })).toBeUndefined();
  expect(await toolFor(named, { after: ['timer_start'] })).toBe('work_cancel');
});

test.each([
  ['en', `I'm still working on "fix it", 3 minutes so far.`],
  ['de', 'Ich arbeite noch an „fix it“, bisher 3 Minuten.'],
  ['es', 'Sigo trabajando en «fix it», llevo 3 minutos.'],
  ['fr', 'Je travaille encore sur « fix it », depuis 3 minutes.'],
])('the status is said in %s', async (language, say) => {
  vi.mocked(turnsInBackground).mockResolvedValue(working);
  const [status] = workTools({} as never);
  expect(await status?.run({}, { language, now: new Date(170_000) } as never)).toEqual({ say });
});
