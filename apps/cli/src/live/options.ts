import type { Option } from 'commander';
import type { ListenMode } from '#protocol/index';
import { option } from '#terminal/declare';
import type { TurnFlags } from '#terminal/options';

export interface LiveFlags extends TurnFlags {
  mode?: ListenMode;
  realtime?: boolean;
  speak?: string;
  device?: string;
  listDevices?: boolean;
  mute?: boolean;
}

export const liveOptions = (): Option[] => [
  option('--mode <mode>', 'how to listen; with files, sends each through the live path').choices([
    'push',
    'continuous',
    'wake',
  ]),
  option('--wake-word <phrase>', 'the phrase that wakes Sayso'),
  option('--voice <name>', 'the voice that speaks the replies'),
  option('--realtime', 'with --mode, send files at the pace of speech'),
  option('--speak <file>', 'save the spoken replies to files as one WAV file'),
  option('--device <name>', 'the microphone, by its number or part of its name'),
  option('--list-devices', 'list the microphones'),
  option('--mute', "show the microphone's replies without speaking them"),
];
