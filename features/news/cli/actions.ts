import { counted } from '#language/sentence';
import { aside, type GlobalFlags, hostCommand, print, withClient } from '#terminal/index';

export const list = hostCommand(async (client, flags) => {
  const { feeds } = await client.call('news.list', {});
  if (feeds.length === 0 && !flags.json) aside('There are no feeds. `sayso feeds add URL` adds one.');
  for (const feed of feeds) print(flags, feed, `${feed.name}  (${feed.host})`);
});

export async function add(flags: GlobalFlags & { name?: string }, url: string): Promise<void> {
  await withClient(flags, async (client) => {
    const feed = await client.call('news.add', { url, name: flags.name });
    print(flags, feed, `Added ${feed.name}, with ${counted(feed.stories, 'headline')}.`);
  });
}

export const remove = hostCommand(async (client, flags, name: string) => {
  await client.call('news.remove', { name });
  print(flags, { name, removed: true }, `Removed ${name}.`);
});
