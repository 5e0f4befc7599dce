// The crafts of the second and third pages. `TECH_IDS` has them all.

export const FURNISHING_IDS = [
  'goldfish',
  'mynah',
  'censer',
  'penjing',
  'whetstone',
  'mortar',
  'sauceVat',
  'clayOven',
  'teaMill',
  'wineWarmer',
  'hamper',
  'silverware',
  'fishTub',
  'henCoop',
  'beehive',
  'curingRack',
  'washstand',
  'pillow',
  'mirror',
  'horseLamp',
  'readingLamp',
  'goBoard',
  'bookcase',
  'zither',
  'toolChest',
  'steelyard',
  'rainCape',
  'compass',
  'herbStove',
  'stoneLocks',
  'pitchPot',
  'drum',
] as const;
export type FurnishingId = (typeof FURNISHING_IDS)[number];
export const GREAT_WORK_IDS = ['granary', 'lakeTower', 'clockTower', 'brewery', 'festoonGate'] as const;
export type GreatWorkId = (typeof GREAT_WORK_IDS)[number];
