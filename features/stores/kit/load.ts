import * as react from 'react';
import * as jsx from 'react/jsx-runtime';
import * as kit from './index.ts';

const MODULES: Record<string, unknown> = { react, 'react/jsx-runtime': jsx, 'sayso/panel': kit };

/** Runs a built panel, which is a CommonJS module, and returns its component. Call it only inside a sandbox. */
export function loadPanel(script: string): react.ComponentType {
  const module: { exports: { default?: react.ComponentType } } = { exports: {} };
  new Function('module', 'exports', 'fromKit', script)(module, module.exports, (name: string) => MODULES[name]);
  if (!module.exports.default) throw new Error('panel.tsx must export its component as the default.');
  return module.exports.default;
}
