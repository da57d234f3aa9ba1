import { repliesIn } from '#language/replies';

export const FOLDER = 'features/web/language';

export const say = repliesIn(FOLDER);
