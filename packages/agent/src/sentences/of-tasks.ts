import { languages } from '#language/files';
import { defineGrammar, type Grammar } from '#language/matcher/index';
import { needsWord, parseTemplate } from '#language/matcher/template';
import { messageOf, type Task, type TaskHeader } from '#protocol/index';
import { call } from '../tools/command.ts';
import { defineSentences, type Sentences } from './define.ts';

const MAX_TEMPLATES = 200;
const MAX_TEMPLATE_CHARACTERS = 300;

const grammarOf = ({ sentences = {} }: TaskHeader): Grammar =>
  defineGrammar({ source: (language) => ({ sentences: sentences[language] }) });

const toolsOf = ({ sentences = {} }: TaskHeader): string[] => Object.values(sentences).flatMap(Object.keys);

/** What is wrong with the `sentences` of a task file, if anything. */
export function faultInSentences(header: TaskHeader, allows: (tool: string) => boolean): string | undefined {
  const { sentences = {}, executor } = header;
  const templates = Object.values(sentences).flatMap((byTool) => Object.values(byTool).flat());
  const unknown = Object.keys(sentences).find((code) => !languages().includes(code));
  const foreign = toolsOf(header).find((tool) => !allows(tool));
  if (executor !== 'direct') return '"sentences" need "executor: direct".';
  if (unknown) return `"sentences" has the language "${unknown}". Use ${languages().join(', ')}.`;
  if (foreign) return `"sentences" call ${foreign}, which is not among "tools".`;
  if (templates.length > MAX_TEMPLATES || templates.some(({ length }) => length > MAX_TEMPLATE_CHARACTERS)) {
    return `"sentences" can have ${MAX_TEMPLATES} lines of ${MAX_TEMPLATE_CHARACTERS} characters at most.`;
  }
  try {
    for (const code of Object.keys(sentences)) grammarOf(header).check(code);
    const open = templates.find((template) => !needsWord(parseTemplate(template)));
    return open && `the sentence "${open}" needs a word of its own, or it would fit any request.`;
  } catch (error) {
    return `"sentences" cannot be read. ${messageOf(error)}`;
  }
}

const made = new WeakMap<Task, Sentences>();

/** A task's own sentences. Each calls the tool that it stands under, with its captures as the arguments. */
export function sentencesOf(task: Task): Sentences[] {
  if (!task.sentences) return [];
  const known = made.get(task);
  if (known) return [known];
  // The user wrote them for this, so they come before any other reading.
  const commandFor = (tool: string) => (captures: Record<string, unknown>) => ({
    ...call(tool, captures),
    rank: 0.5,
    task: task.name,
  });
  const commands = Object.fromEntries(toolsOf(task).map((tool) => [tool, commandFor(tool)]));
  const sentences = defineSentences({ grammar: grammarOf(task), commands });
  made.set(task, sentences);
  return [sentences];
}
