import { repliesIn } from '#language/replies';

export const say = repliesIn('features/stores/language');
