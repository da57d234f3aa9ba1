import { type PanelFeature, phrase } from '#ui/index.ts';
import { checkPlace } from './check-place.ts';

export const web: PanelFeature = {
  settingsGroups: [
    {
      title: phrase('Weather and search'),
      about: phrase('The weather needs a place. Search needs a SearXNG server or a Brave key.'),
      fields: [
        {
          name: 'place',
          label: phrase('Place'),
          hint: phrase('Where you are, for the weather: "Leeds", "Paris, Texas" or "53.8, -1.55".'),
          check: checkPlace,
        },
        {
          name: 'units',
          label: phrase('Units'),
          hint: phrase('For the weather.'),
          choices: { metric: phrase('Metric'), imperial: phrase('Imperial') },
        },
        { name: 'searxngUrl', label: phrase('SearXNG address'), hint: phrase('A SearXNG server, for web search.') },
        {
          name: 'braveKey',
          label: phrase('Brave Search key'),
          hint: phrase('A Brave Search key, for web search without SearXNG.'),
        },
      ],
    },
  ],
  tools: {
    weather_forecast: phrase('Check the weather'),
    web_search: phrase('Search the web'),
    web_read: phrase('Read a web page'),
    web_read_other: phrase('Read a page that you did not name'),
  },
};
