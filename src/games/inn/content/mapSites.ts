/** Where each landmark is on the map, in art pixels. The map is drawn to these. */
export const SITES = {
  inn: [190, 140],
  westLake: [140, 118],
  dragonWell: [128, 170],
  lingyin: [92, 92],
  ferry: [232, 178],
  fuyang: [84, 218],
  shaoxing: [282, 222],
  oldGranary: [206, 80],
  suzhou: [280, 36],
  mingzhou: [356, 196],
  tianmu: [40, 48],
} as const;
