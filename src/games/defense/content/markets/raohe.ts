import type { MarketLayout } from './layout';
import { STALL_LANTERNS, STALL_STEAM } from './stallSpots';

export const RAOHE: MarketLayout = {
  lantern: 'raohe/lantern',
  lanterns: [
    [372, 84],
    [416, 88],
    [458, 84],
    [516, 184],
    [864, 184],
    [1608, 166],
    [1822, 166],
    [1880, 196],
    ...STALL_LANTERNS,
  ],
  lights: [
    { at: [690, 172], size: [340, 150], colour: 0xffb03c },
    { at: [968, 244], size: [170, 110], colour: 0xff6a2c },
    { at: [1236, 200], size: [340, 200], colour: 0xff9a3c },
    { at: [1508, 236], size: [170, 110], colour: 0xff5a7a },
    { at: [1715, 240], size: [200, 170], colour: 0x3fc8ff },
  ],
  steam: [[926, 232], [1470, 238], ...STALL_STEAM],
  extras: [
    { clip: 'raohe/firework', at: [886, 122], fps: 5 },
    { clip: 'raohe/firework', at: [1404, 116], fps: 4, scale: 0.8 },
    { clip: 'raohe/firework', at: [1852, 124], fps: 3.4, scale: 0.9 },
    { clip: 'raohe/owl', at: [628, 274], fps: 3, sway: 0.04 },
    { clip: 'raohe/owl', at: [752, 274], fps: 2.3, sway: 0.04 },
    { clip: 'raohe/incense', at: [1236, 254], sway: 0.12, drift: { by: [8, -30], seconds: 5, start: 0 } },
    {
      clip: 'raohe/incense',
      at: [1236, 254],
      scale: 0.8,
      sway: 0.12,
      drift: { by: [-8, -34], seconds: 5, start: 0.5 },
    },
  ],
};
