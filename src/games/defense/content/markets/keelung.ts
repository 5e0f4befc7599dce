import type { Extra, MarketLayout } from './layout';
import { STALL_LANTERNS, STALL_STEAM } from './stallSpots';

const WATER_LANTERNS = [0, 1, 2, 3, 4].map((i): Extra => ({
  clip: 'keelung/waterLantern',
  at: [1230, 268 + (i % 3) * 7],
  fps: 4,
  scale: 0.7 + (i % 3) * 0.14,
  sway: 0.08,
  bob: 2,
  drift: { by: [350, -6], seconds: 60, start: i / 5 },
}));

export const KEELUNG: MarketLayout = {
  lantern: 'keelung/lantern',
  lanterns: [
    [372, 84],
    [416, 88],
    [458, 84],
    [724, 166],
    [936, 166],
    [1214, 126],
    [1614, 176],
    [1816, 176],
    ...STALL_LANTERNS,
  ],
  lights: [
    { at: [586, 160], size: [300, 150], colour: 0xffc83c },
    { at: [830, 214], size: [220, 150], colour: 0xff8a3c },
    { at: [1074, 160], size: [300, 150], colour: 0xffc83c },
    { at: [1452, 142], size: [230, 80], colour: 0x8cf0e0 },
    { at: [1715, 240], size: [200, 170], colour: 0x3fc8ff },
  ],
  steam: [[508, 240], [992, 242], ...STALL_STEAM],
  extras: [
    {
      clip: 'keelung/boat',
      at: [1560, 254],
      bob: 1.5,
      sway: 0.03,
      drift: { by: [-310, 0], seconds: 36, start: 0.7 },
    },
    ...WATER_LANTERNS,
    {
      clip: 'keelung/gull',
      at: [1160, 116],
      fps: 6,
      bob: 5,
      drift: { by: [620, -14], seconds: 19, start: 0.25 },
    },
    {
      clip: 'keelung/gull',
      at: [1120, 128],
      fps: 7,
      scale: 0.7,
      bob: 4,
      drift: { by: [640, -26], seconds: 23, start: 0.7 },
    },
    {
      clip: 'keelung/gull',
      at: [500, 106],
      fps: 5,
      scale: 0.8,
      bob: 4,
      drift: { by: [700, -4], seconds: 27, start: 0.2 },
    },
    { clip: 'keelung/beacon', at: [1872, 152], fps: 3 },
  ],
};
