import type { Tenfold } from '../../../bench/large/use.ts';

export default {
  uses: { today: { request: 'what does my day look like', shows: /Story \d/, page: 'today' } },
} satisfies Tenfold;
