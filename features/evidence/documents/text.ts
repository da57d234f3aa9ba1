import { headingTrail, type Section } from './document.ts';

/** Headings in plain text and reStructuredText are underlined. Each new kind of rule is one level deeper. */
export function outlineText(lines: string[]): Section[] {
  const rules: string[] = [];
  const trail = headingTrail();
  return lines.flatMap((line, index) => {
    const rule = /^([=\-~^*#])\1{2,200}\s*$/.exec(line)?.[1];
    const heading = rule && lines[index - 1]?.trim();
    if (!heading || heading.length > line.length + 2 || !/\p{L}/u.test(heading)) return [];
    if (!rules.includes(rule)) rules.push(rule);
    return [{ line: index, title: trail(rules.indexOf(rule) + 1, heading), anchor: null }];
  });
}
