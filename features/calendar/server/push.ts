import { folded } from '../ics/blocks.ts';
import { timesIn } from '../ics/edit.ts';
import { type Answer, isOk, type Send, ServerProblem } from './http.ts';
import { decoded, type Item } from './pull.ts';

/** A proxy answers these although the server behind it may have done the work. */
const mayHaveHappened = ({ status }: Answer): boolean => status >= 500 && ![501, 507].includes(status);

export interface Pushed {
  /** False if another client's change was in the way, and nothing was written. */
  isWritten: boolean;
  /** What the server has now. Null if nothing. */
  item: Item | null;
}

async function fetchItem(send: Send, url: string): Promise<Item | null> {
  // Apache changes the tag of what it compresses.
  const answer = await send(url, { headers: { 'accept-encoding': 'identity' } });
  if (answer.status === 404 || answer.status === 410) return null;
  if (!isOk(answer)) throw new ServerProblem('status', answer.status);
  return { url, etag: answer.header('etag') ?? '', text: decoded(answer.body) };
}

/**
 * Writes `text`, or deletes for null, only if the server still has `base`. So it is safe to repeat, and after a lost answer
 * it looks whether the write arrived. It throws `lost` only if that stays unknown: after any other problem nothing changed.
 */
export async function push(
  send: Send,
  { url, base, text }: { url: string; base: Item | null; text: string | null },
): Promise<Pushed> {
  const condition: Record<string, string> = base ? { 'if-match': base.etag } : { 'if-none-match': '*' };
  const request =
    text === null
      ? { method: 'DELETE', headers: condition }
      : {
          method: 'PUT',
          headers: { ...condition, 'content-type': 'text/calendar; charset=utf-8' },
          body: folded(text),
        };

  let wasLost = false;
  for (let tries = 0; tries < 2; tries++) {
    const answer: Answer | undefined = await send(url, request).catch((error: ServerProblem) => {
      if (error.reason !== 'lost' && !wasLost) throw error;
      return undefined;
    });
    if (answer && isOk(answer)) {
      const sent = text === null ? null : { url, etag: answer.header('etag') ?? '', text };
      const stored = sent && (await fetchItem(send, url).catch(() => null));
      // A server may rewrite what it is given. Another tag than it has just named is another client's change.
      return { isWritten: true, item: stored && (!sent.etag || stored.etag === sent.etag) ? stored : sent };
    }
    wasLost ||= !answer || mayHaveHappened(answer);
    const isInTheWay = answer?.status === 412 || (base !== null && answer?.status === 404);
    if (!wasLost && !isInTheWay) throw new ServerProblem('status', answer?.status);
    const item = await fetchItem(send, url).catch((error: unknown) => {
      throw wasLost
        ? new ServerProblem('lost')
        : Object(error).reason === 'lost'
          ? new ServerProblem('unreachable')
          : error;
    });
    // Without a lost answer, only a new event can be this very write: an earlier host may have made it.
    if ((wasLost || !base) && timesIn(item?.text ?? null) === timesIn(text)) return { isWritten: true, item };
    if (isInTheWay || item?.etag !== base?.etag) return { isWritten: false, item };
    if (answer && tries > 0) throw new ServerProblem('status', answer.status);
  }
  throw new ServerProblem('lost');
}
