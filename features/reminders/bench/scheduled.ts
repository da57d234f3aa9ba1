import { allWithin } from '#language/schedule/occurrences';
import type { Scheduled } from '../../../bench/sentences/own.ts';
import { ALARM } from '../say.ts';
import { listReminders } from '../store.ts';

const scheduled: Scheduled = async (db, times) =>
  (await listReminders(db)).map((reminder) => ({
    subject: reminder.text === ALARM ? '' : reminder.text,
    at: allWithin(reminder, { from: 0, until: Infinity }, times),
  }));
export default scheduled;
