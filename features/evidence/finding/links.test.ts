import { expect, it } from 'vitest';
import { findImports } from '../documents/imports.ts';
import { linkResolver } from './links.ts';

const resolve = linkResolver(
  `src/app/__init__.py src/app/ctx.py src/app/json/__init__.py src/app/web/views.py web/a.ts web/lib/index.ts web/b.tsx
   src/lib.rs src/net/mod.rs src/net/tcp.rs java/com/acme/Shop.java include/util.h docs/a.md docs/café.md`.split(/\s+/),
);

it.each([
  ['src/app/web/views.py', 'from .. import ctx, Thing', ['src/app/ctx.py', 'src/app/__init__.py']],
  ['tests/test_a.py', 'from app.ctx import (\n  push,\n)\nimport json', ['src/app/ctx.py', null]],
  [
    'web/a.ts',
    "import a from './lib';\nimport b from './b.js';\nimport 'react';",
    ['web/lib/index.ts', 'web/b.tsx', null],
  ],
  ['src/lib.rs', 'mod net;\nuse std::io;', ['src/net/mod.rs', null]],
  [
    'src/net/tcp.rs',
    'use super::Socket;\nuse crate::net::{tcp::A, B};',
    ['src/net/mod.rs', 'src/net/tcp.rs', 'src/net/mod.rs'],
  ],
  ['Main.java', 'import com.acme.Shop;', ['java/com/acme/Shop.java']],
  ['main.c', '#include "util.h"\n#include <stdio.h>', ['include/util.h', null]],
])('follows the imports of %s', (path, text, expected) => {
  expect(resolve({ path, links: findImports(text, path) }).map((link) => link.path)).toEqual(expected);
});

it.each([
  ['caf%C3%A9.md?raw#Top', 'docs/café.md', 'Top'],
  ['#here', 'docs/a.md', 'here'],
  ['/web/', 'web', null],
  ['../', '', null],
  ['100%.md', null, null],
  ['../../docs/a.md', null, null],
])('resolves the link %s', (target, path, fragment) => {
  expect(resolve({ path: 'docs/a.md', links: [{ kind: 'link', target, line: 1 }] })).toMatchObject([
    { path, fragment },
  ]);
});
