const any = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`, 'i');

/** With the spellings that case-blind, FAT and HFS+ file systems take for the same name. */
const VERSION_CONTROL = any('\\.(?:git|hg|svn|jj)[. ]*', 'git~\\d');
const INVISIBLE = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
const DEPENDENCIES = any('node_modules', '\\.venv');
const CACHES = any('__pycache__', '\\.(?:pytest|mypy|ruff)_cache', '\\.DS_Store', '\\.sayso-[\\da-f-]{36}');
const SECRETS = any(
  '\\.env(?:\\..+)?',
  '.+\\.(?:env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(?:\\.backup)?)',
  'id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^.]*)?',
  '\\.(?:ssh|aws|azure|gnupg|kube|docker|codex|envrc|netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials|vault-token)',
  '\\.dev\\.vars',
  '\\.?(?:credentials|secrets?|passwords?|token|client_secret.*|service[-_]account.*)\\.(?:json|ya?ml|toml|ini|txt|csv)',
  '\\.secrets?',
);
const TEMPLATE = /\.(?:example|sample|template|dist)$/i;
/** On lines of its own, or with its body in YAML, JSON or a string. Code that only names the header is no secret. */
const PRIVATE_KEY =
  /^-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----\r?\n|-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:\s|\\+[rn]|["'+,]){1,200}[A-Za-z\d+/]{40}/m;

const isVersionControl = (name: string): boolean => VERSION_CONTROL.test(name.replace(INVISIBLE, ''));

/** Why a file or folder of this name is never read, whatever the ignore files say. */
export function withheldAs(name: string): 'version-control' | 'dependencies' | 'ignored' | 'secret' | undefined {
  if (isVersionControl(name)) return 'version-control';
  if (DEPENDENCIES.test(name)) return 'dependencies';
  if (CACHES.test(name)) return 'ignored';
  return SECRETS.test(name) && !TEMPLATE.test(name) ? 'secret' : undefined;
}

/** A file that holds one is a secret, whatever its name. */
export const holdsPrivateKey = (content: string | Buffer): boolean =>
  content.includes('PRIVATE KEY') && PRIVATE_KEY.test(content.toString());
