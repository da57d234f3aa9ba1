import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { RouterOptions } from '#agent/tasks/router';
import { readLines } from '../read-lines.ts';

export const OUT_OF_SCOPE = 'oos';

export interface Row {
  text: string;
  intent: string;
  split: string;
}

export interface Trial {
  tasks: RouterOptions['tasks'];
  requests: Row[];
}

export const readRows = (data: string, name: string): Row[] => readLines(join(data, 'routing', `${name}.jsonl`));

/** An order that depends only on the seed and each item's own key. */
export function shuffled<Item>(items: Item[], seed: number, key: (item: Item) => string): Item[] {
  return items
    .map((item) => ({
      item,
      order: createHash('sha256')
        .update(`${seed} ${key(item)}`)
        .digest('hex'),
    }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ item }) => item);
}

/** Each task's description is its intent's name. A set with no training split is tested on the rows not drawn. */
export function draw(rows: Row[], seed: number, examples = 10): Trial {
  const training = rows.filter((row) => row.split === 'train');
  const pool = shuffled(training.length > 0 ? training : rows, seed, (row) => row.text);
  const tasks = [...new Set(pool.map((row) => row.intent))].sort().flatMap((name) => {
    const texts = pool.filter((row) => row.intent === name).map((row) => row.text);
    if (name === OUT_OF_SCOPE || texts.length <= examples) return [];
    return { name, description: name.replaceAll('_', ' '), examples: texts.slice(0, examples) };
  });
  return withRequests(tasks, rows, seed);
}

export function withRequests(tasks: Trial['tasks'], rows: Row[], seed: number): Trial {
  const intents = new Set([OUT_OF_SCOPE, ...tasks.map((task) => task.name)]);
  const taught = new Set(tasks.flatMap((task) => task.examples));
  const requests = rows.filter((row) => row.split !== 'train' && intents.has(row.intent) && !taught.has(row.text));
  return { tasks, requests: shuffled(requests, seed, (row) => row.text) };
}
