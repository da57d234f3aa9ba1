/** On a touch screen the composer would raise the keyboard, so the heading takes the focus there. */
function moveFocus(): void {
  const composer = matchMedia('(pointer: fine)').matches ? document.getElementById('composer') : null;
  (composer ?? document.querySelector('h1'))?.focus();
}

/** A text field keeps the focus unless it goes, because the user may be typing in it when an earlier action ends. */
export function focusPage(): void {
  if (!document.activeElement?.matches(':read-write')) moveFocus();
  else requestAnimationFrame(() => setTimeout(() => document.activeElement === document.body && moveFocus()));
}
