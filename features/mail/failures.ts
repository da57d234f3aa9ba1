import { messageOf, SaysoError } from '#protocol/index';
import { type Account, placeOf } from './account.ts';
import { providerOf } from './providers.ts';
import { say } from './say.ts';

const LOGIN_CAUSES = [
  ['only_oauth', /login is disabled|no matching authentication|basic ?auth|only oauth/i],
  ['app_password', /app(?:lication)?[- ](?:specific )?password/i],
  ['busy', /UNAVAILABLE|\bLIMIT\b|too many|\b4\.7\.0\b/i],
] as const;

const OTHER_CAUSES = [
  ['untrusted', /certificate|CERT_/i],
  ['no_tls', /STARTTLS|wrong.version.number|packet.length.too.long/i],
  ['unknown_host', /ENOTFOUND|EAI_AGAIN|EDNS/],
  ['closed', /ECONNREFUSED|EHOSTUNREACH|ENETUNREACH/],
  ['silent', /time(?:d )?_?out|ETIMEDOUT/i],
] as const;

type Side = 'imap' | 'smtp';
type Cause = (typeof LOGIN_CAUSES | typeof OTHER_CAUSES)[number][0] | 'login' | 'broken';

function causeOf(error: unknown): Cause {
  const { code, authenticationFailed, response, serverResponseCode } = Object(error);
  const told = [code, serverResponseCode, typeof response === 'string' && response, messageOf(error)].join(' ');
  const isLogin = authenticationFailed || code === 'EAUTH';
  const [cause] = (isLogin ? LOGIN_CAUSES : OTHER_CAUSES).find(([, pattern]) => pattern.test(told)) ?? [];
  return cause ?? (isLogin ? 'login' : 'broken');
}

/** Why a server could not be used, in Sayso's own words. The server's may repeat the password, so they go no further. */
export class MailFailure extends Error {
  readonly reason: Cause;
  readonly sentence: (language: string) => string;

  constructor(error: unknown, { address, ...servers }: Pick<Account, 'address' | Side>, side: Side) {
    super();
    const where = providerOf(address, servers.imap.host)?.appPasswords;
    const values = { server: placeOf(servers[side]), address, where: where ?? 'none' };
    this.reason = causeOf(error);
    const key = `failed_${this.reason === 'login' && where ? 'app_password' : this.reason}`;
    this.sentence = (language) => say(language, key, values);
    this.message = this.sentence('en');
  }
}

/** For work that has changed nothing if a server fails. */
export async function orRefusing<T>(language: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MailFailure ? new SaysoError('refused', error.sentence(language)) : error;
  }
}
