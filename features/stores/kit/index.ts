/** What a Store's panel imports as `sayso/panel`. */

export { Button, Choice, Field, Form, IconButton, Notice, Problem } from '#ui/controls.tsx';
export { Icon } from '#ui/icon.tsx';
export { type Bar, BarChart } from './bar-chart.tsx';
export { Card, Check, Empty, Hint, Item, List, Row, Stack, Stat, Tag } from './components.tsx';
export { connect, useEmitted } from './hooks.ts';
