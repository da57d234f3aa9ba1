import { z } from 'zod';
import { httpUrl, oneOf, type SettingsOf, text } from '#protocol/setting-types';

export const settings = {
  codex: text.optional().meta({ description: 'The Codex program. The default is `codex` on the PATH.' }),
  codexAccount: oneOf(z.enum(['login', 'server']))
    .optional()
    .meta({
      description:
        'Codex uses your Codex `login` or a model `server`. The default is `server` only for OpenAI or `codexUrl`.',
    }),
  codexModel: text.optional().meta({ description: "Codex's model, unless the task names one." }),
  codexUrl: httpUrl.optional().meta({ description: 'A server with the Responses API, for Codex alone.' }),
  codexKey: text.optional().meta({ secret: true, keyFor: 'codexUrl', description: "That server's key." }),
};

declare module '#protocol/settings' {
  interface FeatureSettings extends SettingsOf<typeof settings> {}
}
