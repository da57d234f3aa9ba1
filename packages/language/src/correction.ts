const OPENING = String.raw`(?:(?:no|nope|oh|sorry|wait|actually|oops|wrong|not that|that's (?:wrong|not (?:it|right|what I (?:meant|asked for))))[\s,.!]+)`;
const MEANT = 'I (?:meant|was (?:asking|talking) about)';
/** "I mean" and "I wanted" also begin ordinary requests, so they count only after an objection. */
const CORRECTION = new RegExp(
  String.raw`^\s*(?:${OPENING}{0,3}${MEANT}|${OPENING}{1,3}I (?:mean|wanted))[\s,]+(?:for you to |to )?(\S.*)$`,
  'is',
);
const MAX_CHARACTERS = 300;

/** What the user says that they meant by their last request, if that is what these words are. */
export function meantBy(request: string): string | undefined {
  return request.length > MAX_CHARACTERS ? undefined : CORRECTION.exec(request.replaceAll('’', "'"))?.[1]?.trim();
}
