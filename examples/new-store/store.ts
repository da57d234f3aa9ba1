import { action, defineStore, query, s } from 'sayso/store';

export default defineStore({
  functions: {
    add: action({
      description: 'Add an entry',
      input: { text: s.string().min(1).max(500) },
      phrases: ['add {text} to {{words}}'],
      run({ text }, { data, today }) {
        const count = (data.get<number>('count') ?? 0) + 1;
        data.set('count', count);
        data.set(`entry/${String(count).padStart(8, '0')}`, { text, day: today });
        return { say: `Added ${text}.`, count };
      },
    }),
    list: query({
      description: 'Read the latest entries',
      phrases: ['what is in {{words}}'],
      run(_input, { data, parameters }) {
        const entries = data
          .list<{ text: string; day: string }>('entry/', { reverse: true, limit: Number(parameters.shown) })
          .map(({ value }) => value);
        return { say: entries.length > 0 ? `${entries.map(({ text }) => text).join(', ')}.` : 'Nothing yet.', entries };
      },
    }),
  },
});
