import type { Host } from '#host/host';
import type { HomeAssistant } from '#test/home-assistant';

const NO_OVERRIDES = { environment: {}, flags: {}, systemTimeZone: 'UTC' };

/** Stores Home Assistant's address and a token, as the panel does, and waits until the home has been read. */
export async function connectHome(host: Host, { url, token }: Pick<HomeAssistant, 'url' | 'token'>): Promise<void> {
  const handlers = host.handlersFor(NO_OVERRIDES);
  const { signal } = new AbortController();
  await handlers['settings.save']({ changes: { homeAssistantUrl: url, homeAssistantToken: token } }, signal);
  await handlers['home.status']({}, signal);
}

/** Waits until the host knows all that has happened in the home, as it does before a client's request. */
export const caughtUp = (host: Host) => host.handlersFor(NO_OVERRIDES)['home.status']({}, new AbortController().signal);
