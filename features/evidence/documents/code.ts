import type { Section } from './document.ts';

const MODIFIERS =
  '(?:(?:export|default|declare|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|final|abstract|sealed|open|' +
  'override|virtual|async|unsafe|const|extern|inline|suspend|data|case|partial|local|typedef|readonly) +)*';
const KEYWORDS =
  'def[pm]?|defmodule|defmacro|class|function\\*?|func|fun|fn|struct|enum(?: class)?|union|trait|interface|protocol|' +
  'object|record|module|macro_rules!|sub';

/** Each captures the name. They are tried in order, on a line without its indentation. */
const DEFINITIONS = [
  new RegExp(
    `^${MODIFIERS}(?:${KEYWORDS}) +(?:\\([^)]*\\) *|<[^>]*> *)?(?:\\w+[.:])*([\\w$]+)[?!]?(?= *(?:$|[(<{:;[=]|extends|implements|where|do\\b))`,
  ),
  new RegExp(`^${MODIFIERS}type +(\\w+)(?= *(?:[<=[]|struct|interface|func))`),
  /^(?:export +)?(?:const|let|var) +([\w$]+)(?::[^=]+)? *= *(?:async +)?(?:function\b|(?:\([^)]*\)|\w+)(?::[^=]+)? *=>)/,
  /^(?:[\w$]+\.)+([\w$]+) *= *(?:async +)?function\b/,
];
/** These hold methods of a type that is defined elsewhere. */
const EXTENSION = /^(?:unsafe )?(?:impl|extension)\b(?:<.*?>)? +(?:.* for +)?&?(?:\w+::)*(\w+)/;
/** A method or C function has no keyword: it is a name and its parameters, followed by a body. */
const SIGNATURE = /^(?:[\w$:<>[\],.*&?~]+ +){0,7}[*&#]?(?:\w+::)*([\w$~]+)(?:<[^(]*>)?\(/;
const STATEMENT =
  /^(?:if|else|for|foreach|while|switch|catch|return|await|new|throw|yield|function|using|lock|do|try|match)\b/;
const CONSTANT = /^(?:export const |pub (?:const|static) |#define |(?=[A-Za-z_]\w*(?:: [^=]+)? = ))([A-Za-z_$][\w$]*)/;
/** Comments, decorators and attributes belong to the definition below them. */
const PREAMBLE = /^\s*(?:@|#(?!define|include|endif)|\/\/|\/\*|\*|--|\[\w)/;
const KEYWORDLESS = /\.(?:[cm]?[jt]sx?|java|cs|c|cc|cpp|cxx|h|hh|hpp|mm?|cu|dart|groovy|vue|svelte|sh|bash)$/;
const MAX_SIGNATURE_CHARACTERS = 300;

function signatureName(text: string, next: string | undefined): string | undefined {
  const hasBody = text.endsWith('{') || (text.endsWith(')') && next?.trim() === '{');
  const opensParameters = /^(?:public|private|protected|static|async) .*[(,]$/.test(text);
  if (!(hasBody || opensParameters) || STATEMENT.test(text) || /=>|['"`]|\bfunction\b|\(\{$/.test(text)) return;
  return SIGNATURE.exec(text)?.[1];
}

/**
 * Finds definitions by keyword and nests them by indentation. That serves most languages and half-written files, at
 * a small part of a grammar's cost. A definition that it misses stays searchable within the section before.
 */
export function outlineCode(lines: string[], path: string): Section[] {
  const sections: Section[] = [];
  const open: { indent: number; name: string }[] = [];
  const keywordless = KEYWORDLESS.test(path);
  const hasDocstrings = /\.(?:pyi?|pyx|exs?|jl)$/.test(path);
  let inString = false;

  for (const [index, line] of lines.entries()) {
    const wasInString = inString;
    if (hasDocstrings && line.includes('"""') && line.split('"""').length % 2 === 0) inString = !inString;
    const indent = line.search(/\S/);
    if (wasInString || indent < 0 || !(/\w/.test(line[indent] as string) || line.startsWith('#define '))) continue;
    const text = line.slice(indent, indent + MAX_SIGNATURE_CHARACTERS).trimEnd();
    if (text === 'where' || /^\w+:$/.test(text)) continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();

    let defines: string | undefined;
    for (const pattern of DEFINITIONS) defines ??= pattern.exec(text)?.[1];
    if (keywordless) defines ??= signatureName(text, lines[index + 1]);
    if (indent === 0) defines ??= CONSTANT.exec(text)?.[1];
    const name = defines ?? EXTENSION.exec(text)?.[1];
    if (!name) continue;

    open.push({ indent, name });
    let start = index;
    while (start > (sections.at(-1)?.line ?? 0) && PREAMBLE.test(lines[start - 1] as string)) start--;
    sections.push({ line: start + 1, title: open.map((outer) => outer.name).join('.'), anchor: null, defines });
  }
  return sections;
}
