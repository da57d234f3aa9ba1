import { button, say, type Tenfold } from '../../../bench/large/use.ts';

const TIMERS = 2;

export default {
  async furnish(home) {
    // The timer that is cancelled is the last of them.
    for (let hours = 1; hours < TIMERS * home.scale; hours++) await say(home, `set a timer for ${hours} hours`);
  },
  uses: {
    'timers-cancel': {
      request: 'cancel the pasta timer',
      shows: /Cancelled the pasta timer/,
      before: (home) => say(home, 'set a pasta timer for 9 minutes'),
      act: (page) => button(page, 'Cancel the pasta timer').click(),
    },
  },
} satisfies Tenfold;
