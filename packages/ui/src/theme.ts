import { kept } from './kept.ts';
import { phrase } from './words.ts';

export const THEMES = { system: phrase('System'), light: phrase('Light'), dark: phrase('Dark') };
export const theme = kept<keyof typeof THEMES>('theme', 'system');

function apply(): void {
  document.documentElement.dataset.theme = theme.get();
}
apply();
theme.subscribe(apply);
