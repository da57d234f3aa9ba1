/** On a touch screen the composer would raise the keyboard, so the heading takes the focus there. */
export function focusPage(): void {
  const composer = matchMedia('(pointer: fine)').matches ? document.getElementById('composer') : null;
  (composer ?? document.querySelector('h1'))?.focus();
}
