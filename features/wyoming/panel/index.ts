import type { PanelFeature } from '#ui/index.ts';

export const wyoming: PanelFeature = {
  settingsGroups: [
    {
      title: 'Speakers',
      about: "Home Assistant's Wyoming integration puts Sayso on its speakers. A new address needs a restart.",
      fields: [
        { name: 'wyoming', label: 'Wyoming address', hint: 'Such as 0.0.0.0:10700. Empty, Wyoming is off.' },
        {
          name: 'wyomingClients',
          label: "Home Assistant's IP address",
          hint: 'Wyoming has no password, so only this machine and the addresses named here may use it.',
        },
      ],
    },
  ],
};
