import { posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { type Extract, joinParts } from './document.ts';

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];
type Parent = Element | ReturnType<typeof parseDocument>;

const within = (parent: Parent, tag: string): Element[] => DomUtils.getElementsByTagName(tag, parent.children);

function paragraphs(parent: Parent): string[] {
  const runs = (paragraph: Element): string[] =>
    DomUtils.findAll(({ name }) => name === 'a:t' || name === 'a:br', paragraph.children)
      .filter((run) => (run.parent as Element).attribs.type !== 'slidenum')
      .map((run) => (run.name === 'a:br' ? ' ' : DomUtils.textContent(run)));
  return within(parent, 'a:p')
    .map((paragraph) => runs(paragraph).join(''))
    .filter((text) => text.trim());
}

/** Slides in the order shown, each followed by its speaker's notes. */
export function extractSlides(bytes: Uint8Array): Extract {
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const read = (path: string | undefined): Parent => {
    const part = parts[path ?? ''];
    if (!part) throw new Error(`The presentation lacks ${path}.`);
    return parseDocument(strFromU8(part), { xmlMode: true });
  };
  const related = (path: string): { id?: string; type?: string; path: string }[] => {
    const list = posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`);
    return (parts[list] ? within(read(list), 'Relationship') : []).map(({ attribs }) => ({
      id: attribs.Id,
      type: attribs.Type,
      path: posix.resolve('/', posix.dirname(path), attribs.Target ?? '').slice(1),
    }));
  };

  const paths = new Map(related('ppt/presentation.xml').map(({ id, path }) => [id, path]));
  return joinParts(
    within(read('ppt/presentation.xml'), 'p:sldId').map(({ attribs }, index) => {
      const path = paths.get(attribs['r:id']) ?? '';
      const slide = read(path);
      const notes = related(path).filter(({ type }) => type?.endsWith('/notesSlide'));
      const heading = within(slide, 'p:sp').find((shape) =>
        within(shape, 'p:ph').some((placeholder) => /^(title|ctrTitle)$/.test(placeholder.attribs.type ?? '')),
      );
      return {
        anchor: `slide ${index + 1}`,
        title: heading && paragraphs(heading).join(' '),
        lines: [slide, ...notes.map((note) => read(note.path))].flatMap(paragraphs),
      };
    }),
  );
}
