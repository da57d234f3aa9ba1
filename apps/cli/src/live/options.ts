import { Option } from 'commander';
import type { ListenMode } from '#protocol/live';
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
  new Option('--mode <mode>', 'how to listen; with files, sends each through the live path').choices([
    'push',
    'continuous',
    'wake',
  ]),
  new Option('--wake-word <phrase>', 'the phrase that wakes Sayso'),
  new Option('--voice <name>', 'the voice that speaks the replies'),
  new Option('--realtime', 'with --mode, send files at the pace of speech'),
  new Option('--speak <file>', 'save the spoken replies to files as one WAV file'),
  new Option('--device <name>', 'the microphone, by its number or part of its name'),
  new Option('--list-devices', 'list the microphones'),
  new Option('--mute', "show the microphone's replies without speaking them"),
];
