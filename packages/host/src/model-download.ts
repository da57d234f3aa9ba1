import type { Needs } from '#agent/services';
import { isEmbedded } from '#models/language/models';
import { downloadBytes, fetchWeights, localModelStatus } from '#models/local/weights';
import { type EffectiveSettings, type Handlers, messageOf, usageError } from '#protocol/index';

export type DownloadMethods = 'model.status' | 'model.download';

/** Fetches the embedded model ahead of the first request that needs it, without loading it. */
export function modelDownloads(
  host: Needs<'modelsDir' | 'events' | 'closing'>,
): (settings: () => EffectiveSettings) => Handlers<DownloadMethods> {
  const underWay = new Set<string>();
  const problems = new Map<string, string>();

  async function download(name: string): Promise<void> {
    const { modelsDir, events, closing } = host;
    underWay.add(name);
    problems.delete(name);
    events.changed('settings');
    await fetchWeights(name, { modelsDir, signal: closing, onProgress: events.progress }).catch((error: unknown) =>
      problems.set(name, messageOf(error)),
    );
    underWay.delete(name);
    events.changed('settings');
  }

  return (settings) => ({
    async 'model.status'() {
      const { model = '', localModel: name } = settings();
      if (!isEmbedded(settings())) return { state: 'served', name: model };
      if (localModelStatus(name, host.modelsDir).cached) return { state: 'ready', name };
      const state = underWay.has(name) ? 'downloading' : 'absent';
      return { state, name, bytes: downloadBytes(name), problem: problems.get(name) };
    },
    async 'model.download'() {
      if (!isEmbedded(settings())) throw usageError('A served model is in use, so there is nothing to download.');
      const { localModel } = settings();
      if (!underWay.has(localModel)) void download(localModel);
      return {};
    },
  });
}
