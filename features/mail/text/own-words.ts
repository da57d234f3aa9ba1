// Mail comes in any language, whatever its reader speaks, so these patterns hold Sayso's four together.

const WROTE =
  /^(?:on|am|el|le)\s.*\b(?:wrote|schrieb|escribió|a écrit)(?:\s.*)?:$|^.*\d.*(?:< ?[^<>\s]+@[^<>\s]+>(?: \p{L}+)?|\s(?:wrote|schrieb|escribió|a écrit)) ?:$/iu;
const DATED = /^(?:(?:on|am|el|le)\s.*\d|\d+[./-]\d)/i;
const ORIGINAL =
  /^-{2,} ?(?:original message|ursprüngliche nachricht|original-nachricht|mensaje original|message d'origine) ?-{2,}$/i;
const FORWARDED =
  /^(?:-{2,} ?)?(?:(?:begin )?forwarded message|(?:anfang der )?weitergeleiteten? nachricht|(?:inicio del )?mensaje reenviado|(?:début du )?message (?:transféré|réexpédié)) ?(?:-{2,}|:)$/i;
const FORWARD_SUBJECT = /^(?:fwd?|wg|rv|tr) ?:/i;
const FROM = /^\*?(?:from|von|de) ?:\*? \S/i;
const HEADER =
  /^\*?(?:sent|date|to|cc|subject|reply-to|gesendet|datum|an|betreff|enviado(?: el)?|fecha|para|asunto|envoyé|à|objet) ?:/i;
const SUBJECT = /^\*?(?:subject|betreff|asunto|objet) ?:/i;
const RULE = /^[-_=*~ ]{3,}$/;
const DEVICE =
  /^(?:sent (?:from (?:my|outlook|yahoo|mail for)|with|via)|get outlook for|von meinem .* gesendet|gesendet (?:von|mit)|enviado desde|envoyé (?:de mon|depuis))(?:\s\S+){0,6}$/i;
const CLOSING =
  /^(?:(?:with )?(?:best|kind|kindest|warm|many) (?:regards|wishes|thanks)|regards|best|all the best|cheers|thanks|thank you|love|(?:yours )?(?:sincerely|faithfully)|yours(?: truly)?|(?:mit )?(?:freundlichen?|besten?|viele|liebe|herzlichen?|schöne) grü(?:ß|ss)en?|gru(?:ß|ss)|grü(?:ß|ss)e|lg|vg|mfg|(?:un )?(?:cordial )?saludos?(?: cordiales)?|un abrazo|besos|atentamente|(?:bien )?cordialement|bien à (?:vous|toi)|amitiés|bises|(?:sincères|meilleures) salutations)[,.!]?$/i;
const LEGAL =
  /confidential|intended (?:only |solely )?(?:for|recipient)|registered (?:in|office)|vertraulich|amtsgericht|confidenci|confidentiel/i;
const POSTSCRIPT = /^(?:p\.? ?)+[sd]\b/i;
/** No line that these patterns are meant for is longer. */
const MAX_MARK_CHARACTERS = 300;

const is = (pattern: RegExp, line = ''): boolean => line.length <= MAX_MARK_CHARACTERS && pattern.test(line);
const isQuoted = (line = ''): boolean => line.startsWith('>');

const beginsHeaders = (lines: string[], at: number): boolean =>
  is(FROM, lines[at]) &&
  lines.slice(at + 1, at + 5).filter((line) => is(HEADER, line)).length >= 2 &&
  lines.slice(at + 1, at + 10).some((line) => is(SUBJECT, line));

/** How many lines say who wrote what follows. Programs wrap that sentence. */
function attributionAt(lines: string[], at: number): number {
  const [line = '', next = ''] = lines.slice(at, at + 2);
  if (is(WROTE, line) && /[\d@]/.test(line)) return 1;
  return is(DATED, line) && !/[.!?]$/.test(line) && !is(DATED, next) && is(WROTE, `${line} ${next}`) ? 2 : 0;
}

/** Answers between quoted lines stay. History with no marks of quotation runs to the end. */
function withoutHistory(lines: string[]): string[] {
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    if (isQuoted(line)) continue;
    if (is(ORIGINAL, line) || beginsHeaders(lines, at)) break;
    const length = attributionAt(lines, at);
    if (length > 0 && !isQuoted(lines.slice(at + length, at + length + 4).find(Boolean))) break;
    if (length > 0) at += length - 1;
    else kept.push(line);
  }
  return kept;
}

const isName = (line: string): boolean =>
  line.split(' ').length <= 5 && !/[?!:]$|\d/.test(line) && (line.match(/(?:^| )\p{Ll}{3,}/gu)?.length ?? 0) < 2;

/** What comes after a farewell and a name is a signature, but for a postscript or a paragraph of the writer's own. */
function withoutSignature(all: string[]): string[] {
  const mark = all.indexOf('--');
  const lines = (mark > 0 ? all.slice(0, mark) : all).filter((line) => !is(DEVICE, line));
  const first = lines.findIndex(Boolean);
  const closing = lines.findLastIndex(
    (line, at) => at > first && is(CLOSING, line) && isName(lines.slice(at + 1, at + 4).find(Boolean) ?? ''),
  );
  if (closing < 0) return lines;
  const [signed = '', ...further] = lines
    .slice(closing + 1)
    .join('\n')
    .trim()
    .split(/\n{2,}/);
  const isOwn = (paragraph: string): boolean =>
    POSTSCRIPT.test(paragraph) ||
    (/[.?!]$/.test(paragraph) && paragraph.split(' ').length > 2 && !LEGAL.test(paragraph));
  const afterthoughts = [...signed.split('\n').filter((line) => POSTSCRIPT.test(line)), ...further.filter(isOwn)];
  return [...lines.slice(0, closing), ...afterthoughts.flatMap((paragraph) => ['', paragraph])];
}

const joined = (lines: string[]): string =>
  lines
    .filter((line) => !is(RULE, line))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

const unquoted = (lines: string[]): string[] => lines.map((line) => line.replace(/^> ?/, ''));

/** Where a forwarded message begins, or -1. */
function forwardAt(lines: string[], subject: string): number {
  const isForward = FORWARD_SUBJECT.test(subject);
  const bare = unquoted(lines);
  const at = bare.findIndex((line, index) => is(FORWARDED, line) || is(ORIGINAL, line) || beginsHeaders(bare, index));
  return isForward || (is(FORWARDED, lines[at]) && !/^(?:re|aw) ?:/i.test(subject)) ? at : -1;
}

/** What a message itself says, without quoted history and signature. A forwarded message is a part of that. */
export function ownWords(text: string, subject = ''): string {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/\p{Cf}|\u034f/gu, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );
  const said = (some: string[]): string => joined(withoutSignature(withoutHistory(some)));
  const start = forwardAt(lines, subject);
  if (start < 0) return said(lines) || joined(unquoted(lines));
  const rest = lines.slice(start);
  const inner = isQuoted(rest.slice(1).find(Boolean)) ? unquoted(rest) : rest;
  const from = inner.findIndex((line) => is(FROM, line));
  const body = from < 0 ? 1 : inner.findIndex((line, at) => at > from && !line);
  const sender = inner[from]?.replaceAll('*', '') ?? '';
  return joined([said(lines.slice(0, start)), '', sender, '', said(inner.slice(body < 0 ? from + 1 : body))]);
}

/** Each address on the web becomes its host, since the rest is of no use to a listener. */
export const withShortLinks = (text: string): string =>
  text.replace(
    /<?https?:\/\/[^\s<>]*[^\s<>.,;:!?)\]]>?/gi,
    (link) => URL.parse(link.replace(/^<|>$/g, ''))?.hostname ?? '',
  );
