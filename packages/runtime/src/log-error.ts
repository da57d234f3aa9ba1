import { pathToFileURL } from 'node:url';
import { ERROR_CODES } from '#protocol/index';
import { packagePath } from './package-path.ts';

const MAX_FRAMES = 8;
const MAX_CAUSES = 3;
const FRAME = /^ {4}at (?:(?:async |new )?([\w$.<>]+)(?: \[as \w+\])? \()?(?:async )?(.+:\d+:\d+)\)?$/;
/** The shapes of Node's codes, undici's, a SQLSTATE and Sayso's own. */
const CODE = new RegExp(`^(E[A-Z_]{2,15}|(UND_)?ERR_[A-Z_\\d]{1,50}|[\\dFHPX][\\dA-Z]{4}|${ERROR_CODES.join('|')})$`);

/** What the log may say of an error. Its message is left out, since any message may quote what it failed on. */
interface LoggedError {
  type: string;
  code?: string;
  /** Of an HTTP answer. */
  status?: number;
  /** Names from the schema, which Postgres gives apart from the values. */
  table?: string;
  constraint?: string;
  frames?: string[];
  cause?: LoggedError;
}

const matching = (pattern: RegExp, value: unknown): string | undefined =>
  typeof value === 'string' && pattern.test(value) ? value : undefined;

/** A stack starts with the message, whose lines may look like frames. After it, only places in the program count. */
function framesOf({ stack = '', message }: Error): string[] {
  const afterName = stack.replace(/^\w+( \[\w+\])?(: )?/, '');
  if (!afterName.startsWith(`${message}\n`)) return [];
  const roots = [`${pathToFileURL(packagePath()).href}/`, `${packagePath()}/`];
  const frames = afterName
    .slice(message.length)
    .split('\n')
    .flatMap((line) => {
      const [, name, place = ''] = FRAME.exec(line) ?? [];
      const root = roots.find((each) => place.startsWith(each));
      const shown = root ? place.slice(root.length) : /\/(node_modules\/.*)/.exec(place)?.[1];
      return shown ? [name ? `${name} ${shown}` : shown] : [];
    });
  return frames.slice(0, MAX_FRAMES);
}

export function describeError(error: unknown, causes = MAX_CAUSES): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, statusCode, table, constraint, severity } = error as Error & Record<string, unknown>;
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: matching(/^\w{0,40}Error$/, error.name) ?? error.constructor.name,
    code: matching(CODE, code),
    status: typeof statusCode === 'number' ? statusCode : undefined,
    ...(severity !== undefined && { table: matching(/^\w+$/, table), constraint: matching(/^\w+$/, constraint) }),
    frames: framesOf(error),
    cause: cause !== undefined && causes > 0 ? describeError(cause, causes - 1) : undefined,
  };
}
