import { kept } from './kept.ts';

export const THEMES = { system: 'System', light: 'Light', dark: 'Dark' };
export const theme = kept<keyof typeof THEMES>('theme', 'system');

function apply(): void {
  document.documentElement.dataset.theme = theme.get();
}
apply();
theme.subscribe(apply);
