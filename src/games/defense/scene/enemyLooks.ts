import { death } from './moteStyles';

/** The enemies that both modes have. Each kind leaves in its own way. */
export const ENEMY_LOOKS = {
  ghost: { colour: 0xe8f6ff, death: death({ seconds: 0.7, size: [1, 0.75], fadeFrom: 0.4 }, 30, -170) },
  red: { colour: 0xff8a7e, death: death({ seconds: 0.6, stretch: -0.2, fadeFrom: 0.55 }, 90, 30) },
  green: {
    colour: 0xa8f07c,
    death: death({ seconds: 0.65, size: [1, 0.5], spin: 5, fadeFrom: 0.5 }, 140, -60),
  },
  blue: { colour: 0x88c0ff, death: death({ seconds: 0.75, stretch: -0.3, fadeFrom: 0.5 }, 0, 60) },
  starved: { colour: 0xc9adf7, death: death({ seconds: 1.3, size: [1, 1.5], fadeFrom: 0.6 }, 0, -30) },
  frenzied: {
    colour: 0xff8fcb,
    death: death({ seconds: 1.3, size: [1.2, 0.3], spin: 12, fadeFrom: 0.7 }, 150, -120),
  },
  baby: { colour: 0xb8f5e6, death: death({ seconds: 1.3, gravity: 900, spin: 4, fadeFrom: 0.7 }, 220, -560) },
};
