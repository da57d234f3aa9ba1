import type { SpeechFrame } from '#protocol/audio-frames';
import type { LiveEvent } from '#protocol/live';
import { advance, type Playback, positionAt, UNPLAYED } from './playback.ts';
import { type Script, secondsOf } from './synthesis.ts';

/** Enough to make the next clause in time on a slow machine, and little to throw away at an interruption. */
const AHEAD_SECONDS = 3;
const TICK_MS = 50;

/** Something to say. */
export interface Line {
  script: Script;
  kind: 'reply' | 'notice' | 'alarm';
  /** The turn that an interruption cancels and marks. */
  turnId?: string;
  announcementId?: string;
  /** Called if it plays to its end. */
  onHeard?(): void;
}

/** A line, and how many seconds of it the client has played. */
export interface Progress {
  line: Line;
  seconds: number;
}

export type SpeechEvent = Extract<LiveEvent, { speechId: number }>;

export interface FloorOptions {
  send(frame: SpeechFrame): void;
  emit(event: SpeechEvent, playedSeconds: number): void;
  nextSpeechId(): number;
  /** Sound counts as played as soon as it is sent. */
  instant: boolean;
  /** A line began to sound, or left. */
  onChange(): void;
}

/** Who may speak. Lines sound one at a time and in order, and none sounds while the user holds the floor. */
export interface Floor {
  add(line: Line): void;
  /** Pauses the line that is sounding, and keeps the others back. */
  hold(): void;
  release(): void;
  played(report: { speechId: number; seconds: number }): void;
  /** Takes lines off, silencing the one that is sounding. */
  remove(which: (line: Line) => boolean): Progress[];
  /** Silences every line, but keeps each until its text has ended. */
  mute(): void;
  lines(): readonly Line[];
  /** The line that is sounding or paused. */
  sounding(): Progress | undefined;
  /** The last line that played to its end. */
  finished(): (Progress & { atMs: number }) | undefined;
}

export function createFloor({ send, emit, nextSpeechId, instant, onChange }: FloorOptions): Floor {
  let lines: Line[] = [];
  /** Of the first line, once some of it has been sent. */
  let speech: { id: number; playback: Playback; ended: boolean } | undefined;
  let finished: ReturnType<Floor['finished']>;
  let held = false;
  let tick: NodeJS.Timeout | undefined;

  const position = (): number => (speech ? positionAt(speech.playback, performance.now()) : 0);
  const tell = (type: SpeechEvent['type']): void => speech && emit({ type, speechId: speech.id }, position());

  function change(fields: Parameters<typeof advance>[2]): void {
    if (speech) speech.playback = advance(speech.playback, performance.now(), fields);
  }

  function step(): void {
    clearTimeout(tick);
    const [line] = lines;
    if (!line) return;
    const wasSilent = !speech;
    for (const chunk of held ? [] : line.script.take()) {
      speech ??= { id: nextSpeechId(), playback: UNPLAYED, ended: false };
      const sent = speech.playback.sent + secondsOf(chunk);
      change(instant ? { sent, position: sent } : { sent });
      send({ speechId: speech.id, ...chunk });
    }
    const isSpent = line.script.isSpent();
    if (speech && isSpent && !speech.ended) {
      speech.ended = true;
      tell('speech.end');
    }
    if (isSpent && (!speech || (!held && position() >= speech.playback.sent))) {
      if (speech) finished = { line, seconds: speech.playback.sent, atMs: performance.now() };
      if (speech && !line.script.isMute()) line.onHeard?.();
      [lines, speech] = [lines.slice(1), undefined];
      step();
      onChange();
    } else if (speech && !held) {
      tick = setTimeout(step, TICK_MS);
      if (wasSilent) onChange();
      line.script.allow(position() + AHEAD_SECONDS);
    }
  }

  function silence(): void {
    tell('speech.cancel');
    speech = undefined;
  }

  function setHeld(paused: boolean): void {
    if (held === paused) return;
    held = paused;
    change({ paused });
    tell(paused ? 'speech.pause' : 'speech.resume');
    step();
  }

  return {
    add(line) {
      // A remembered phrase is ready at once, from inside `step`.
      line.script.onChange = () => queueMicrotask(step);
      lines.push(line);
      step();
      onChange();
    },
    hold: () => setHeld(true),
    release: () => setHeld(false),
    played({ speechId, seconds }) {
      if (speech?.id !== speechId || instant) return;
      change({ position: seconds });
      step();
    },
    remove(which) {
      const removed = lines.filter(which).map((line) => ({ line, seconds: line === lines[0] ? position() : 0 }));
      if (removed.length === 0) return [];
      if (removed[0]?.line === lines[0]) silence();
      lines = lines.filter((line) => !which(line));
      step();
      onChange();
      return removed;
    },
    mute() {
      for (const { script } of lines) script.mute();
      silence();
      step();
      onChange();
    },
    lines: () => lines,
    sounding: () => lines[0] && speech && { line: lines[0], seconds: position() },
    finished: () => finished,
  };
}
