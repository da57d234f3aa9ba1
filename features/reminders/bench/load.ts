import type { FeatureLoad } from '../../../bench/feature-loads.ts';
import { NOW, ofText } from '../../../bench/input/parser.ts';

export default {
  parsers: {
    schedules: ofText(async () => {
      const { resolveSchedule } = await import('../schedule/resolve.ts');
      return (text) => Promise.allSettled([resolveSchedule(text, { ...NOW, language: 'en' })]);
    }),
  },
  commands: ['reminders'],
  requests: ['remind me in 5 seconds to stretch'],
} satisfies FeatureLoad;
