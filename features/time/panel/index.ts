import { type PanelFeature, phrase } from '#ui/index.ts';

export const time: PanelFeature = {
  suggestions: [{ topic: phrase('Time'), text: phrase('What time is it in Tokyo?') }],
};
