// A user agent also names the browsers that it derives from (Edge's includes Chrome), so the order matters.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** What a browser is called in the list of devices, until it is renamed. */
export function deviceName(userAgent: string): string {
  const among = (kinds: Record<string, RegExp>): string | undefined =>
    Object.entries(kinds).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return [among(BROWSERS) ?? 'A browser', among(SYSTEMS)].filter(Boolean).join(' on ');
}
