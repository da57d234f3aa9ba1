import { isCancel, text } from '@clack/prompts';
import { SaysoError, usageError } from '#protocol/index';
import { httpUrl } from '#protocol/setting-types';
import { type Environment, type Finding, type GlobalFlags, print, withClient } from '#terminal/index';
import { readPassword } from '#terminal/password';
import { accountIn } from '../link/house.ts';
import { tryOut } from '../link/try-out.ts';

const USUAL_ADDRESS = 'http://homeassistant.local:8123';

async function askAddress(): Promise<string> {
  if (!process.stdin.isTTY) throw usageError(`Give its address, such as ${USUAL_ADDRESS}, and pipe the token in.`);
  const given = await text({
    message: "Home Assistant's address",
    initialValue: USUAL_ADDRESS,
    output: process.stderr,
  });
  if (isCancel(given)) throw new SaysoError('cancelled', 'Nothing was changed.');
  return String(given);
}

/** Nothing is stored unless Home Assistant answers. */
export async function connect(flags: GlobalFlags, address?: string): Promise<void> {
  const given = (address ?? (await askAddress())).trim();
  const url = given.includes('://') ? given : `http://${given}`;
  if (!httpUrl.safeParse(url).success) throw usageError(`"${given}" is not an address such as ${USUAL_ADDRESS}.`);
  const token = (await readPassword('A long-lived access token, from your profile there')).trim();
  if (!token) throw usageError('No token was given. Make one in your Home Assistant profile, under Security.');
  await withClient(flags, async (client) => {
    const found = await client.call('home.test', { url, token });
    await client.call('settings.save', {
      changes: { homeAssistantUrl: new URL(url).origin, homeAssistantToken: token },
    });
    print(flags, found, found.say);
  });
}

export async function check({ settings }: Environment): Promise<Finding | undefined> {
  const account = accountIn(settings);
  return account && { status: 'ok', detail: (await tryOut(account)).say };
}
