// Released, and frozen: a test pins it. Another street is another value.
import type { Street } from '../street';

/** The street of rule sets 1 and 2. */
export const FIRST_STREET: Street = {
  left: 340,
  right: 1920,
  top: 86,
  bottom: 954,
  reach: { left: 468, right: 1792, top: 214, bottom: 826 },
  start: { x: 960, y: 520 },
  spawnX: 1950,
  boxFront: 468,
  boothSlots: 6,
  crates: { pearl: [404, 256], tofu: [404, 545], bloodCake: [404, 834] },
  rows: [214, 367, 520, 673, 826],
  rowHeight: 153,
  bodyHalf: 128,
  bulletHalf: 4,
  muzzle: 100,
};
