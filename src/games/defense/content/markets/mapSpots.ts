import type { Spot } from '../streetLayout';

/** Where each market lies on the picture `tour-map`, whose north is enlarged to make room for four. */
export const MAP_SPOTS: Readonly<Record<string, Spot>> = {
  shilin: [420, 200],
  keelung: [735, 175],
  raohe: [575, 300],
  pingxi: [735, 355],
  tainan: [240, 700],
};
