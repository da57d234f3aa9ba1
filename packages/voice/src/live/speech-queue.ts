import type { LiveEvent, SpeechFrame } from '#protocol/index';
import type { Clock } from './clock.ts';
import { advance, type Playback, positionAt, UNPLAYED } from './playback.ts';
import { type Synthesis, secondsOf } from './synthesis.ts';

/** Enough to make the next clause in time on a slow machine, and little to throw away at an interruption. */
const AHEAD_SECONDS = 3;
const TICK_MS = 50;
/** More than can be played in the few seconds for which an echo is possible. */
const REMEMBERED_ITEMS = 8;

/** Something to say. */
export interface SpeechItem {
  synthesis: Synthesis;
  kind: 'reply' | 'notice' | 'alarm';
  /** The turn that an interruption cancels. */
  turnId?: string;
  announcementId?: string;
  /** Called if it plays to its end. */
  onHeard?(): void;
}

/** An item, and how many seconds of it the client has played. */
export interface Progress {
  item: SpeechItem;
  seconds: number;
}

/** An item that stopped playing at `atMs`, because it was `finished` or because it was cancelled. */
export interface Played extends Progress {
  atMs: number;
  finished: boolean;
}

type SpeechEvent = Extract<LiveEvent, { speechId: number }>;

interface SpeechQueueOptions {
  clock: Clock;
  send(frame: SpeechFrame): void;
  emit(event: SpeechEvent, playedSeconds: number): void;
  nextSpeechId(): number;
  /** Sound counts as played as soon as it is sent. */
  instant: boolean;
  /** Called when an item is added, begins to play or leaves. */
  onChange(): void;
}

/** Plays items one at a time and in order. Nothing plays while it is paused, which it is while the user speaks. */
export function createSpeechQueue(options: SpeechQueueOptions) {
  const { clock, send, emit, nextSpeechId, instant, onChange } = options;
  let items: SpeechItem[] = [];
  /** The first item's speech, once some of it has been sent. */
  let speech: { id: number; playback: Playback; ended: boolean } | undefined;
  let history: Played[] = [];
  let paused = false;
  let cancelTick: (() => void) | undefined;

  const position = (): number => (speech ? positionAt(speech.playback, clock.now()) : 0);
  /** The item that has begun to play, even if it is paused. */
  const playing = (): Progress | undefined => items[0] && speech && { item: items[0], seconds: position() };
  const tell = (type: SpeechEvent['type']): void => speech && emit({ type, speechId: speech.id }, position());

  function change(fields: Parameters<typeof advance>[2]): void {
    if (speech) speech.playback = advance(speech.playback, clock.now(), fields);
  }

  function endSpeech({ finished }: { finished: boolean }): void {
    const progress = playing();
    if (progress) history = [...history.slice(1 - REMEMBERED_ITEMS), { ...progress, atMs: clock.now(), finished }];
    if (!finished) tell('speech.cancel');
    speech = undefined;
  }

  function step(): void {
    cancelTick?.();
    const [item] = items;
    if (!item) return;
    const wasSilent = !speech;
    for (const chunk of paused ? [] : item.synthesis.take()) {
      speech ??= { id: nextSpeechId(), playback: UNPLAYED, ended: false };
      const sent = speech.playback.sent + secondsOf(chunk);
      change(instant ? { sent, position: sent } : { sent });
      send({ speechId: speech.id, ...chunk });
    }
    const isDrained = item.synthesis.isDrained();
    if (speech && isDrained && !speech.ended) {
      speech.ended = true;
      tell('speech.end');
    }
    if (isDrained && (!speech || (!paused && position() >= speech.playback.sent))) {
      if (speech && !item.synthesis.isMute()) item.onHeard?.();
      endSpeech({ finished: true });
      items = items.slice(1);
      step();
      onChange();
    } else if (speech && !paused) {
      cancelTick = clock.after(TICK_MS, step);
      if (wasSilent) onChange();
      item.synthesis.allow(position() + AHEAD_SECONDS);
    }
  }

  function setPaused(next: boolean): void {
    if (paused === next) return;
    paused = next;
    change({ paused });
    tell(paused ? 'speech.pause' : 'speech.resume');
    step();
  }

  return {
    add(item: SpeechItem) {
      // A cached phrase is ready at once, from inside `step`, which must not be entered twice.
      item.synthesis.onChange = () => queueMicrotask(step);
      items.push(item);
      step();
      onChange();
    },
    /** Puts an item before the first earlier one that it may pass, unless that has begun to play. */
    bringForward(item: SpeechItem, mayPass: (earlier: SpeechItem) => boolean) {
      const place = items.findIndex((other) => other !== playing()?.item && mayPass(other));
      if (place < 0 || place >= items.indexOf(item)) return;
      items = items.filter((other) => other !== item).toSpliced(place, 0, item);
      step();
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    /** Takes the client's report of its position. */
    report({ speechId, seconds }: { speechId: number; seconds: number }) {
      if (speech?.id !== speechId || instant) return;
      change({ position: seconds });
      step();
    },
    /** Takes items out, and cancels the sound of the one that is playing. */
    remove(which: (item: SpeechItem) => boolean): Progress[] {
      const removed = items.filter(which).map((item) => ({ item, seconds: item === items[0] ? position() : 0 }));
      if (removed.length === 0) return [];
      if (removed[0]?.item === items[0]) endSpeech({ finished: false });
      items = items.filter((item) => !which(item));
      step();
      onChange();
      return removed;
    },
    /** Silences every item, but keeps each until its text has ended. */
    mute() {
      for (const { synthesis } of items) synthesis.mute();
      endSpeech({ finished: false });
      step();
      onChange();
    },
    items: () => items,
    playing,
    /** The last few items that made a sound and no longer do, oldest first. */
    history: () => history,
  };
}

export type SpeechQueue = ReturnType<typeof createSpeechQueue>;
