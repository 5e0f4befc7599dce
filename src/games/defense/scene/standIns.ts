const BOSS_POSE = /^(?:captain|mosina)\/(walk|masked|windup|maskedWindup|hit|death|mask)$/;

/** What is drawn for a market's sprite until its atlas has come. Mere scenery is left out. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/^(\w+)\/eat$/, '$1/walk'],
  [BOSS_POSE, 'starved/$1'],
  [/^\w+\/(walk|hit|death)$/, 'ghost/$1'],
  [/^queueJumper\/.*/, 'ghost/eager'],
  [/^\w+\/(bone|tear|anchor|stone)$/, 'shot/bowl'],
  [/^\w+\/(lantern|carrier)$|^procession\/.*/, 'helper/lantern'],
  [/^captain\/ripple$/, 'fx/ring'],
  [/^wind\/streak$/, 'fx/gust'],
  [/^baby\/hush$/, 'fx/warning'],
];

export function standInFor(name: string): string | undefined {
  const [pattern, standIn] = STAND_INS.find(([each]) => each.test(name)) ?? [];
  return pattern && name.replace(pattern, standIn!);
}
