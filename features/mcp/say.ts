import { repliesIn } from '#language/replies';

export const say = repliesIn('features/mcp/language');
