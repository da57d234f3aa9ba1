import { describeError } from './log-error.ts';

const LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LEVELS)[number];

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** A string that is written out in the source. One that is computed, or has a computed part, is a type error. */
type Written<Text> = Text extends string ? (Record<never, never> extends Record<Text, true> ? never : Text) : Text;

/** Numbers, booleans and written strings. A name that ends in `Id` takes a UUID, and `error` anything thrown. */
type Safe<Fields> = {
  [Name in keyof Fields]: Name extends 'error'
    ? unknown
    : Name extends `${string}Id`
      ? string | undefined
      : Written<Fields[Name]> & (string | number | boolean | undefined);
};

type Log = <Message extends string, const Fields extends object>(
  message: Message & Written<Message>,
  fields?: Fields & Safe<Fields>,
) => void;

type LogSink = (line: string, level: LogLevel) => void;

let threshold: LogLevel = 'info';
let sink: LogSink = (line) => process.stderr.write(line);

export function configureLog(options: { level?: LogLevel; sink?: LogSink }): void {
  threshold = options.level ?? threshold;
  sink = options.sink ?? sink;
}

function shown(name: string, value: unknown): unknown {
  if (value === undefined) return undefined;
  if (name === 'error') return describeError(value);
  return name.endsWith('Id') && !UUID.test(String(value)) ? undefined : value;
}

function write(level: LogLevel, message: string, fields: object = {}): void {
  if (LEVELS.indexOf(level) < LEVELS.indexOf(threshold)) return;
  const details = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, shown(name, value)]));
  sink(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...details })}\n`, level);
}

/** The host's one log, in JSON Lines. Its types leave no place for a user's text or a secret. */
export const log: Record<LogLevel, Log> = {
  debug: (message, fields) => write('debug', message, fields),
  info: (message, fields) => write('info', message, fields),
  warn: (message, fields) => write('warn', message, fields),
  error: (message, fields) => write('error', message, fields),
};

/** For `.catch`, on work that nobody waits for. */
export function logFailure<Message extends string>(message: Message & Written<Message>): (error: unknown) => undefined {
  return (error) => void write('error', message, { error });
}
