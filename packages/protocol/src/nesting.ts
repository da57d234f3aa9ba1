/** For JSON and YAML from outside. Whatever walks or writes out a much deeper value overflows its stack. */
export const MAX_NESTING = 64;

/** Whether JSON is nested too deeply. Ask before parsing it, which takes about a hundred bytes of memory for each bracket. */
export function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') inString = !inString;
    else if (inString) at += Number(char === '\\');
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > MAX_NESTING) return true;
  }
  return false;
}
