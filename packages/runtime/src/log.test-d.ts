// Checked by the compiler, and never run.
import { log, logFailure } from './log.ts';

declare const text: string;
declare const status: 'completed' | 'failed' | undefined;

log.info('written', { status, ms: 1, turnId: text, error: text, kind: 'written' });
// @ts-expect-error
log.info(text);
// @ts-expect-error
log.info(`about ${text}`);
// @ts-expect-error
log.info('written', { text });
// @ts-expect-error
log.info('written', { about: `about ${text}` });
// @ts-expect-error
log.info('written', { nested: { text } });
// @ts-expect-error
logFailure(text);
