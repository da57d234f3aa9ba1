import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';

/** Elements and attributes are named without their namespace's prefix, which differs between programs. */
export interface Visitor {
  open?(tag: string, attributes: Record<string, string | undefined>): void;
  /** `text` is what stood straight before the closing tag. */
  close?(tag: string, text: string): void;
}

export interface Relation {
  id: string;
  /** Such as `worksheet`, `header` or `comments`. */
  kind: string;
  path: string;
}

export type OfficeFile = ReturnType<typeof openOffice>;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);
/** An element may have an `id` of its own beside the `r:id` that names another part. */
const attributeName = (name: string): string => (name.endsWith(':id') ? 'relation' : local(name));

/** The XML parts of a Word, Excel or PowerPoint file. */
export function openOffice(bytes: Uint8Array) {
  const parts = new Map(Object.entries(unzipSync(bytes)).map(([path, part]) => [path.toLowerCase(), part]));

  function visit(path: string, { open, close }: Visitor): void {
    const part = parts.get(path.toLowerCase());
    if (!part) throw new Error(`The file lacks ${path}.`);
    let text = '';
    const parser = new Parser(
      {
        onopentag(tag, given) {
          text = '';
          const attributes: Record<string, string> = {};
          for (const name in given) attributes[attributeName(name)] = given[name] as string;
          open?.(local(tag), attributes);
        },
        ontext(more) {
          text += more;
        },
        onclosetag(tag) {
          close?.(local(tag), text);
          text = '';
        },
      },
      { xmlMode: true },
    );
    parser.end(legacyHookDecode(part));
  }

  function related(path: string): Relation[] {
    const list = posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`);
    const relations: Relation[] = [];
    if (!parts.has(list.toLowerCase())) return relations;
    visit(list, {
      open(tag, { Id: id = '', Type = '', Target = '', TargetMode }) {
        if (tag !== 'Relationship' || TargetMode === 'External') return;
        relations.push({
          id,
          kind: posix.basename(Type),
          path: posix.resolve('/', posix.dirname(path), Target).slice(1),
        });
      },
    });
    return relations;
  }

  /** A line for each paragraph, comment or table row of a part. */
  function paragraphs(path: string): string[] {
    const lines: string[] = [];
    const inside = { unseen: 0, row: 0 };
    let line = '';
    let isPageNumber = false;
    visit(path, {
      open(tag, { type }) {
        // A fallback repeats its neighbour for older programs, and a phonetic run repeats its word.
        if (tag === 'Fallback' || tag === 'rPh') inside.unseen++;
        if (tag === 'tr') inside.row++;
        if (tag === 'tc' && line) line += ' | ';
        if (tag === 'br' || tag === 'tab') line += ' ';
        if (tag === 'fld') isPageNumber = type === 'slidenum';
      },
      close(tag, text) {
        if (tag === 'Fallback' || tag === 'rPh') inside.unseen--;
        if (tag === 'tr') inside.row--;
        if (tag === 'fld') isPageNumber = false;
        if ((tag === 't' || tag === 'text') && inside.unseen === 0 && !isPageNumber) line += text;
        if (tag !== 'p' && tag !== 'text' && tag !== 'tr') return;
        if (inside.row > 0) line += ' ';
        else {
          if (line.trim()) lines.push(line);
          line = '';
        }
      },
    });
    return lines;
  }

  return {
    visit,
    related,
    paragraphs,
    /** The text of the parts of these kinds that a part refers to, each line once. */
    attached(path: string, kinds: string[]): string[] {
      const paths = new Set(related(path).flatMap((part) => (kinds.includes(part.kind) ? part.path : [])));
      return [...new Set([...paths].filter((one) => parts.has(one.toLowerCase())).flatMap(paragraphs))];
    },
    /** The part that holds the document itself. */
    main: (usual: string): string => related('').find(({ kind }) => kind === 'officeDocument')?.path ?? usual,
  };
}
