import type { Extra, MarketLayout } from './layout';
import { STALL_LANTERNS, STALL_STEAM } from './stallSpots';

const SKY_LANTERNS = [560, 700, 880, 980, 1090, 1190, 1300, 1420, 1540, 1850].map((x, i): Extra => ({
  clip: i % 3 === 1 ? 'pingxi/roseLantern' : 'pingxi/amberLantern',
  at: [x, x < 860 ? 140 : 190],
  scale: 0.55 + ((i * 3) % 5) * 0.12,
  sway: 0.08,
  drift: { by: [40, -130], seconds: 15 + (i % 4) * 3, start: (i * 0.37 + 0.2) % 1 },
}));

const FIREFLIES = [1290, 1440, 1580, 1860].map((x, i): Extra => ({
  clip: 'pingxi/fireflies',
  at: [x, 236 + (i % 2) * 16],
  fps: 2.5 + i * 0.4,
  bob: 6,
}));

export const PINGXI: MarketLayout = {
  lantern: 'pingxi/lantern',
  lanterns: [
    [372, 84],
    [416, 88],
    [458, 84],
    [664, 196],
    [858, 200],
    [1622, 200],
    [1808, 200],
    ...STALL_LANTERNS,
  ],
  lights: [
    { at: [566, 240], size: [220, 130], colour: 0xffa040 },
    { at: [762, 240], size: [220, 130], colour: 0xffc060 },
    { at: [1180, 246], size: [170, 120], colour: 0xffe08a },
    { at: [1420, 200], size: [200, 120], colour: 0x58d8b0 },
    { at: [1715, 240], size: [200, 170], colour: 0x3fc8ff },
  ],
  steam: [[716, 240], ...STALL_STEAM],
  extras: [
    { clip: 'pingxi/mist', at: [900, 176], drift: { by: [600, -8], seconds: 70, start: 0.2 } },
    ...SKY_LANTERNS,
    ...FIREFLIES,
    { clip: 'pingxi/cat', at: [820, 155], fps: 3 },
  ],
};
