import { expect, test } from 'vitest';
import { chooseDevice } from './microphone.ts';

const NAMES = ['USB Microphone', 'USB Microphone 2', 'Built-in'];

test('a device is chosen by its number, its name or a part that only it has', () => {
  expect(['2', 'USB Microphone', 'built'].map((wanted) => chooseDevice(NAMES, wanted))).toEqual([2, 0, 2]);
});

test('a choice that fits no device, or several, says how to list them', () => {
  expect(() => chooseDevice(NAMES, '7')).toThrow(/No microphone.*--list-devices/);
  expect(() => chooseDevice(NAMES, 'usb')).toThrow(/More than one/);
});
