import { SaysoError } from './errors.ts';

/** What the owner can let a talk-only device use. */
export const GRANTS = [
  'locks',
  'calendars',
  'mail',
  'folders',
  'codex',
  'memories',
  'forgetting',
  'servers',
  'stores',
] as const;
export type Grant = (typeof GRANTS)[number];

/** Who gets a tool or a feature: every device, none that is talk-only, or those of them that have these grants. */
export type Access = 'anyone' | 'owner' | Grant | Grant[];

/** The device that a request comes from. The host's own token and terminal have none. */
export interface AskingDevice {
  id: string;
  name: string;
  /** As the owner wrote it, or as Home Assistant names the area. */
  room: string | null;
  talkOnly: boolean;
  /** They matter only if it is talk-only. */
  grants: Grant[];
}

/** A talk-only device asked for more than it may. Over HTTP this is a 403. */
export class Forbidden extends SaysoError {
  constructor(what: string) {
    super('refused', `This device may only talk, so it cannot ${what}.`);
  }
}
