import { repliesIn } from '#language/replies';

export const FOLDER = 'features/home/language';

export const say = repliesIn(FOLDER);
