import { type PanelFeature, phrase } from '#ui/index.ts';

export const time: PanelFeature = {
  suggestions: [{ topic: phrase('Time'), text: phrase('What time is it in Tokyo?') }],
  tools: {
    time_now: phrase('Tell the time'),
    time_date: phrase('Tell the date'),
    time_days_until: phrase('Count days'),
  },
};
