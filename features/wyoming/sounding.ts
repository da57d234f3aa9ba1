import { setTimeout as sleep } from 'node:timers/promises';
import type { Needs } from '#agent/index';
import { createKeyedQueue } from '#agent/turns/keyed-queue';
import type { Timer } from '#features/timers/index';
import type { HostEvent } from '#protocol/index';
import { log, logFailure } from '#runtime/log';
import { isSatellite } from './satellite.ts';

/** A satellite cannot hear "stop" while it speaks, so a timer rings a few times with rests between. */
const RINGS = 3;
const REST_MS = 20_000;
/** Home Assistant may be restarting, or the satellite busy. */
const TRIES = 30;

type Sounding = Needs<'closing' | 'devices' | 'events' | 'features' | 'house' | 'timers'>;
type Announcement = Extract<HostEvent, { type: 'announcement' }>;

/** Sounds each timer, reminder and late answer on the satellite where it was asked for. */
export function soundInRooms({ closing, devices, events, features, timers, house }: Sounding, restMs = REST_MS): void {
  const oneAtATime = createKeyedQueue();
  const ringing = new Set<string>();
  const rest = (): Promise<unknown> => sleep(restMs, undefined, { signal: closing, ref: false });

  async function satelliteOf(conversationId: string): Promise<string | undefined> {
    const key = await devices.speakerOf(conversationId);
    return key && isSatellite(key) ? key : undefined;
  }

  /** Whether it was played. */
  async function play(satellite: string, text: string, isWanted = (): boolean => true): Promise<boolean> {
    const once = async (): Promise<boolean> =>
      isWanted() &&
      house.announce(satellite, text).then(
        () => true,
        () => false,
      );
    for (let tries = 0; tries < TRIES && isWanted(); tries++) {
      if (await oneAtATime(satellite, once)) return true;
      await rest();
    }
    if (isWanted()) log.warn('a satellite did not play an announcement');
    return false;
  }

  async function announce({ id, kind, conversationId, text }: Announcement): Promise<void> {
    const satellite = await satelliteOf(conversationId);
    if (satellite && (await play(satellite, text)))
      await Promise.all(features.map(({ heard }) => heard?.({ id, kind })));
  }

  /** One that nobody can have heard goes on ringing on the owner's clients. */
  async function ring({ id, endsAt, conversationId, done }: Timer): Promise<void> {
    const isDue = (): boolean => timers.known().some((one) => one.id === id && one.endsAt === endsAt);
    const satellite = await satelliteOf(conversationId);
    for (let rings = 0; rings < RINGS; rings++) {
      if (!satellite || !(await play(satellite, done, isDue))) return;
      await rest();
    }
    if (isDue()) await timers.dismiss(id);
  }

  const report = (error: unknown): void => void (closing.aborted || logFailure('sounding in a room failed')(error));

  function ringNew(all: Timer[]): void {
    const due = new Map(all.filter(({ state }) => state === 'ringing').map((one) => [`${one.id} ${one.endsAt}`, one]));
    for (const key of ringing) if (!due.has(key)) ringing.delete(key);
    for (const [key, timer] of due) {
      if (!ringing.has(key)) ring(timer).catch(report);
      ringing.add(key);
    }
  }

  ringNew(timers.known());
  events.onEvent((event) => {
    if (event.type === 'timers') ringNew(event.timers);
    // What memory has learned is no reason to speak up in a room.
    if (event.type === 'announcement' && event.kind !== 'memory') announce(event).catch(report);
  });
}
