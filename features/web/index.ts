import { z } from 'zod';
import { defineFeature } from '#agent/define-feature';
import { weatherCommand } from './commands.ts';
import { createGivenAddresses } from './given-addresses.ts';
import { pageTools } from './page.ts';
import { searchTool } from './search.ts';
import { settings as schemas } from './settings.ts';
import { weatherTool } from './weather.ts';

export const feature = defineFeature({
  needs: ['events'],
  create({ events }) {
    const unconfigured = z.object(schemas).parse({});
    const given = createGivenAddresses();
    events.listen((broadcast) => {
      const event = 'event' in broadcast ? broadcast.event : undefined;
      if (event?.type === 'turn.accepted') given.noteWords(event.conversationId, event.text);
    });
    return {
      commands: [weatherCommand],
      tools(chosen) {
        const settings = chosen ?? unconfigured;
        return [
          weatherTool(settings),
          searchTool({ settings, given }),
          ...pageTools({ listed: settings.privatePages, given }),
        ];
      },
    };
  },
});
