const RATE_HZ = 8000;
const BLOCK_SAMPLES = 32_768;

function crc(bytes: number[], bits: number, polynomial: number): number {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte << (bits - 8);
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum >> (bits - 1) ? polynomial : 0)) & (2 ** bits - 1);
  }
  return sum;
}

/** Mono 16-bit silence, at about 12 kB an hour. Frames are numbered in UTF-8, so this stops being valid at 62 hours. */
export function silentFlac(hours: number): Buffer {
  const blocks = Math.ceil((hours * 3600 * RATE_HZ) / BLOCK_SAMPLES);
  const info = Buffer.alloc(34);
  info.writeUInt16BE(BLOCK_SAMPLES, 0);
  info.writeUInt16BE(BLOCK_SAMPLES, 2);
  info.writeBigUInt64BE((BigInt(RATE_HZ) << 44n) | (15n << 36n) | BigInt(blocks * BLOCK_SAMPLES), 10);
  const frames = Array.from({ length: blocks }, (_, number) => {
    const header = [0xff, 0xf8, 0xf4, 0x08, ...Buffer.from(String.fromCodePoint(number))];
    const frame = [...header, crc(header, 8, 0x07), 0, 0, 0];
    const sum = crc(frame, 16, 0x8005);
    return Buffer.from([...frame, sum >> 8, sum & 0xff]);
  });
  return Buffer.concat([Buffer.from('fLaC\x80\x00\x00\x22', 'latin1'), info, ...frames]);
}
