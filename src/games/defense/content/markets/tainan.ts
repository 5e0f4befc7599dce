import type { Extra, MarketLayout } from './layout';
import { STALL_LANTERNS, STALL_STEAM } from './stallSpots';

const FLAGS = [478, 662, 846, 1136, 1322, 1530, 1850].map((x, i): Extra => ({
  clip: `wind/flag-${i % 3}`,
  at: [x, 292],
  fps: 6 + (i % 4) * 0.7,
  scale: 1 - (i % 2) * 0.05,
  sway: 0.015,
}));

const PETALS = [0, 1, 2].map((i): Extra => ({
  clip: 'tainan/petal',
  at: [420 + i * 560, 120],
  sway: 1.2,
  bob: 8,
  drift: { by: [340, 140], seconds: 8 + i, start: i / 3 },
}));

export const TAINAN: MarketLayout = {
  lantern: 'tainan/lantern',
  lanterns: [[374, 88], [424, 92], [1622, 196], [1808, 196], ...STALL_LANTERNS],
  lights: [
    { at: [570, 240], size: [200, 120], colour: 0xffa03c },
    { at: [754, 240], size: [200, 120], colour: 0xff5a8a },
    { at: [1000, 166], size: [300, 140], colour: 0xff4fc0 },
    { at: [1230, 240], size: [200, 120], colour: 0xffc84a },
    { at: [1426, 240], size: [220, 120], colour: 0xb07aff },
    { at: [1715, 240], size: [200, 170], colour: 0x3fc8ff },
  ],
  steam: [[716, 240], [1192, 238], ...STALL_STEAM],
  extras: [
    {
      clip: 'tainan/balloon',
      at: [1440, 200],
      sway: 0.2,
      drift: { by: [150, -110], seconds: 17, start: 0.3 },
    },
    ...FLAGS,
    ...PETALS,
    { clip: 'tainan/moths', at: [910, 206], fps: 9, bob: 4 },
    { clip: 'tainan/moths', at: [1094, 200], fps: 8, bob: 5 },
  ],
};
