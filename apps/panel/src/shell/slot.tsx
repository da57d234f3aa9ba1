import { createElement, Fragment, type ReactNode } from 'react';
import { FEATURES } from '../features.ts';

/** Renders every feature's component for one place in the panel. */
export function Slot({ name }: { name: 'Banner' | 'Announcements' | 'HeaderActions' | 'SettingsSection' }): ReactNode {
  return together(FEATURES.map(({ [name]: Component }) => Component && <Component />));
}

/** Renders a list whose order never changes, and so needs no keys. */
export const together = (nodes: ReactNode[]): ReactNode => createElement(Fragment, null, ...nodes);
