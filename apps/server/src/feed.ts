import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { DeviceView } from '#agent/devices/view';
import type { Broadcast } from '#agent/events';
import type { HostMessage } from '#protocol/wire';

/** A client that is this far behind is dropped. It loses nothing: it reconnects and resumes. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024;
/** With more clients than this, the events of other people's conversations are sent in batches. */
export const CROWD = 16;
const BATCH_MS = 250;
/** A batch goes to one part of the clients at a time, so that no turn waits behind all of the writes. */
const PARTS = 10;
const FOLLOWED_CONVERSATIONS = 32;

type Events = DeviceView['events'];

interface FeedOptions {
  events: Events;
  socket: WebSocket;
  /** The TCP stream under `socket`. Events are framed once for all clients, and written straight to it. */
  stream: Duplex;
  /** The request's path and query. `after` resumes, and `events=own` leaves out other conversations' turns. */
  url: string;
  talkOnly?: true;
}

/** Sends a message, after the events that came before it. A result that names a conversation makes it the client's own. */
export type Send = (message: HostMessage) => void;

interface Member {
  own: Set<string>;
  ownOnly: boolean;
  /** The number of the first frame of the log that it has not been sent. */
  next: number;
  write(bytes: Buffer): void;
}

/** An unmasked, final text frame of RFC 6455. */
function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const lengthBytes = length < 126 ? 0 : length < 65_536 ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame.set([0x81, lengthBytes === 0 ? length : lengthBytes === 2 ? 126 : 127]);
  if (lengthBytes === 2) frame.writeUInt16BE(length, 2);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, 2 + lengthBytes);
  return frame;
}

const conversationOf = (broadcast: Broadcast): string | undefined =>
  'event' in broadcast && 'turnId' in broadcast.event ? broadcast.event.conversationId : undefined;

function createFeed(events: Events) {
  const members = new Set<Member>();
  const followers = new Map<string, Set<Member>>();
  /** The frames that some member is still owed. The first has the number `start`. */
  let log: Buffer[] = [];
  let start = 0;
  let batch: { from: number; bytes: Buffer } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let part = 0;

  function flush(member: Member): void {
    const from = member.next;
    member.next = start + log.length;
    if (member.ownOnly || from === member.next) return;
    if (batch?.from !== from) batch = { from, bytes: Buffer.concat(log.slice(from - start)) };
    member.write(batch.bytes);
  }

  function flushPart(): void {
    part = (part + 1) % PARTS;
    let [index, oldest] = [0, start + log.length];
    for (const member of members) {
      if (member.ownOnly || members.size <= CROWD || index++ % PARTS === part) flush(member);
      oldest = Math.min(oldest, member.next);
    }
    [log, start] = [log.slice(oldest - start), oldest];
    timer = log.length > 0 ? setTimeout(flushPart, BATCH_MS / PARTS).unref() : undefined;
  }

  events.listen((broadcast) => {
    if (members.size === 0) return;
    const frame = textFrame(JSON.stringify(broadcast));
    const conversationId = conversationOf(broadcast);
    log.push(frame);
    batch = undefined;
    const concerned = conversationId === undefined ? members : (followers.get(conversationId) ?? []);
    for (const member of concerned) {
      if (member.ownOnly) member.write(frame);
      else if (conversationId !== undefined) flush(member);
    }
    if (members.size <= CROWD) members.forEach(flush);
    if (!timer) timer = setTimeout(flushPart, BATCH_MS / PARTS).unref();
  });

  function unfollow(member: Member, conversationId: string): void {
    member.own.delete(conversationId);
    const others = followers.get(conversationId);
    others?.delete(member);
    if (others?.size === 0) followers.delete(conversationId);
  }

  return {
    flush,
    join(given: Pick<Member, 'ownOnly' | 'write'>): Member {
      const member = { ...given, own: new Set<string>(), next: start + log.length };
      members.add(member);
      return member;
    },
    follow(member: Member, conversationId: string): void {
      if (!members.has(member)) return;
      member.own.delete(conversationId);
      member.own.add(conversationId);
      followers.set(conversationId, (followers.get(conversationId) ?? new Set()).add(member));
      const [oldest] = member.own;
      if (oldest && member.own.size > FOLLOWED_CONVERSATIONS) unfollow(member, oldest);
    },
    leave(member: Member): void {
      members.delete(member);
      for (const conversationId of member.own) unfollow(member, conversationId);
    },
  };
}

const feeds = new WeakMap<Events, ReturnType<typeof createFeed>>();

/** Welcomes a client, and sends it the host's events in order until its socket closes. */
export function joinFeed({ events, socket, stream, url, talkOnly }: FeedOptions): Send {
  const feed = feeds.get(events) ?? createFeed(events);
  feeds.set(events, feed);
  const query = new URLSearchParams(url.split('?')[1]);

  /** The size of the events that it missed. They are allowed on top of the limit, or it could never catch up. */
  let backlogBytes = Infinity;

  function write(bytes: Buffer): void {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES + backlogBytes) socket.terminate();
    if (socket.readyState !== socket.OPEN) return;
    // Events come in bursts, and a write costs more than anything else that is done for one.
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    stream.write(bytes);
  }
  const member = feed.join({ ownOnly: query.get('events') === 'own', write });
  socket.once('close', () => feed.leave(member));

  const send: Send = (message) => {
    if (socket.readyState !== socket.OPEN) return;
    const { conversationId } = Object('result' in message && message.result);
    if (typeof conversationId === 'string') feed.follow(member, conversationId);
    feed.flush(member);
    write(textFrame(JSON.stringify(message)));
  };

  // A new connection has no conversation of its own yet, so one that wants only those cannot resume.
  const after = member.ownOnly ? null : query.get('after');
  const missed = after ? events.since(after) : undefined;
  send({ welcome: { cursor: events.cursor(), resumed: missed !== undefined, talkOnly } });
  missed?.forEach(send);
  backlogBytes = socket.bufferedAmount;
  stream.once('drain', () => {
    backlogBytes = 0;
  });
  return send;
}
