import { type PanelFeature, phrase } from '#ui/index.ts';

export const wyoming: PanelFeature = {
  settingsGroups: [
    {
      title: phrase('Speakers'),
      about: phrase("Home Assistant's Wyoming integration puts Sayso on its speakers. A new address needs a restart."),
      fields: [
        {
          name: 'wyoming',
          label: phrase('Wyoming address'),
          hint: phrase('Such as 0.0.0.0:10700. Empty, Wyoming is off.'),
        },
        {
          name: 'wyomingClients',
          label: phrase("Home Assistant's IP address"),
          hint: phrase('Wyoming has no password, so only this machine and the addresses named here may use it.'),
        },
      ],
    },
  ],
};
