/** How a tool asks for what is missing. The parser knows the answer by the question before it. */
export const WHEN = 'When should that be?';
export const WHAT_TIME = 'At what time?';
export const WHAT_ABOUT = 'What should I remind you about?';
export const WHICH = 'Which one:';
