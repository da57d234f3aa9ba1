/** For a server's words, before they reach a reply or a receipt. It also hides a secret that was escaped for JSON or for an address. */
export function hideSecrets(text: string, secrets: Iterable<string>): string {
  const spellings = [...secrets]
    .filter(Boolean)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())]);
  return spellings
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text);
}
