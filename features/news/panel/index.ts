import { type PanelFeature, phrase } from '#ui/index.ts';
import { Feeds } from './feeds.tsx';

export const news: PanelFeature = {
  connects: { title: phrase('News'), about: phrase('The feeds that you follow.') },
  SettingsSection: Feeds,
  tools: {
    news_headlines: phrase('Read the headlines'),
    news_story: phrase('Read a news story'),
  },
};
