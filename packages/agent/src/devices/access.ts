import { repliesIn } from '#language/replies';
import { type Access, type AskingDevice, type Grant, refuse } from '#protocol/index';

const say = repliesIn('language/turn');

/** What a device lacks for something. Whatever states no access is the owner's. */
export function lacking(device: AskingDevice | undefined, access: Access = 'owner'): Grant | 'owner' | undefined {
  if (!device?.talkOnly || access === 'anyone') return undefined;
  return access === 'owner' ? access : [access].flat().find((grant) => !device.grants.includes(grant));
}

export const mayUse = (device: AskingDevice | undefined, access?: Access): boolean => !lacking(device, access);

interface Asking {
  device?: AskingDevice;
  language: string;
}

/** The sentence that refuses it, unless the device may use it. */
export function whyWithheld({ device, language }: Asking, access?: Access): string | undefined {
  const grant = lacking(device, access);
  return grant && say(language, grant === 'owner' ? 'only_for_owner' : 'not_granted', { grant });
}

export function requireAccess(asking: Asking, access?: Access): void {
  const why = whyWithheld(asking, access);
  if (why) refuse(why);
}
