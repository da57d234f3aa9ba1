import { repliesIn } from '#language/replies';

export const FOLDER = 'features/briefing/language';

export const say = repliesIn(FOLDER);
