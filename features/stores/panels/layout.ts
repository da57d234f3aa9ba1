import { sql } from 'kysely';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import { MAX_OPEN_PANELS, type PanelPlace, type PanelSize } from './protocol.ts';

declare module '#db/tables' {
  interface Tables {
    storePanels: { store: string; position: number; size: PanelSize };
  }
}

/** The open panels, in order. Every browser shows the same ones. */
export type Layout = { store: string; size: PanelSize }[];

/** A panel that is open keeps whatever the place leaves out. A new one goes last. */
export function withPanel(layout: Layout, store: string, { position, size }: PanelPlace): Layout {
  const at = layout.findIndex((panel) => panel.store === store);
  const others = layout.filter((panel) => panel.store !== store);
  if (others.length >= MAX_OPEN_PANELS) {
    refuse(`${MAX_OPEN_PANELS} panels are open already. Close one first.`);
  }
  const to = position ? position - 1 : at < 0 ? others.length : at;
  return others.toSpliced(to, 0, { store, size: size ?? layout[at]?.size ?? 'normal' });
}

/** It leaves out the panels of Stores that are not among `available`. */
export async function readLayout(db: Db, available: { name: string }[]): Promise<Layout> {
  const rows = await db.selectFrom('storePanels').select(['store', 'size']).orderBy('position').execute();
  return rows.filter(({ store }) => available.some(({ name }) => name === store));
}

/** Call it in a transaction. Returns the layout as it was. */
export async function changeLayout(
  tx: Db,
  available: { name: string }[],
  change: (layout: Layout) => Layout,
): Promise<Layout> {
  await sql`lock table store_panels in exclusive mode`.execute(tx);
  const before = await readLayout(tx, available);
  const rows = change(before).map((panel, position) => ({ ...panel, position }));
  await tx.deleteFrom('storePanels').execute();
  if (rows.length > 0) await tx.insertInto('storePanels').values(rows).execute();
  return before;
}
