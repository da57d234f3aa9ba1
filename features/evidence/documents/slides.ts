import { type Extract, joinParts, type Unreadable } from './document.ts';
import { type OfficeFile, openOffice } from './office.ts';

function titleOf(file: OfficeFile, slide: string): string {
  let [title, isTitle] = ['', false];
  file.visit(slide, {
    open(tag, { type }) {
      if (tag === 'ph') isTitle = type === 'title' || type === 'ctrTitle';
    },
    close(tag, text) {
      if (tag === 'sp') isTitle = false;
      if (isTitle) title += tag === 't' ? text : tag === 'p' || tag === 'br' ? ' ' : '';
    },
  });
  return title.trim();
}

/** Slides in the order shown, each followed by its diagrams, its speaker's notes and its comments. */
export function extractSlides(bytes: Uint8Array): Extract | Unreadable {
  const file = openOffice(bytes);
  const presentation = file.main('ppt/presentation.xml');
  const paths = new Map(file.related(presentation).map(({ id, path }) => [id, path]));
  const slides = new Set<string>();
  let isPresentation = false;
  file.visit(presentation, {
    open(tag, { relation }) {
      isPresentation ||= tag === 'presentation';
      if (tag === 'sldId' && relation) slides.add(paths.get(relation) ?? '');
    },
  });
  if (!isPresentation) return { cause: 'damaged' };
  return joinParts(
    [...slides].map((slide, index) => ({
      anchor: `slide ${index + 1}`,
      title: titleOf(file, slide),
      lines: [...file.paragraphs(slide), ...file.attached(slide, ['diagramData', 'chart', 'notesSlide', 'comments'])],
    })),
  );
}
