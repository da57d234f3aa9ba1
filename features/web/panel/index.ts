import type { PanelFeature } from '#ui/index.ts';

export const web: PanelFeature = {
  settingsGroups: [
    {
      title: 'Weather and search',
      about: 'The weather needs a place. Search needs a SearXNG server or a Brave key.',
      fields: [
        { name: 'place', label: 'Place' },
        {
          name: 'units',
          label: 'Units',
          hint: 'For the weather.',
          choices: { metric: 'Metric', imperial: 'Imperial' },
        },
        { name: 'searxngUrl', label: 'SearXNG address' },
        { name: 'braveKey', label: 'Brave Search key' },
      ],
    },
  ],
};
