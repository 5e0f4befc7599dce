import { useMemo, type ReactElement } from 'react';
import { createStore } from 'zustand';
import type { UpgradeId } from '../content/ids';
import type { RuleSet } from '../rules/ruleSet';
import { NO_ASSISTS } from '../replay/replay';
import { IDLE, type Command } from '../rules/command';
import { hudOf, type Hud } from '../rules/hud';
import { createScenario, type Scenario } from '../rules/scenario';
import { step } from '../rules/step';
import type { SavedRun } from '../saveSection';
import { BottomHud } from '../screens/hud/BottomHud';
import { HudStore } from '../screens/hud/slice';
import { TopHud } from '../screens/hud/TopHud';
import type { Result } from '../store';

// The gallery and the component tests both draw from these.

export interface HudFixture extends Scenario {
  /** Commands to play first, each for so many ticks. */
  play?: readonly [command: Partial<Command>, ticks: number][];
}

const FULL = { pearl: 6, tofu: 6, bloodCake: 6 };
const EVERY_UPGRADE = {
  chili: 12,
  coconut: 9,
  cilantro: 3,
  discount: 1,
  bigEater: 3,
  fastEater: 1,
  longFast: 4,
  buffet: 2,
  soHungry: 3,
};

export const HUD_FIXTURES = {
  start: { spawns: true },
  ready: { wave: 3, stock: { pearl: 4, tofu: 3, bloodCake: 6 }, spendableKills: 20, spawns: true },
  short: { wave: 2, stock: { pearl: 0, tofu: 1, bloodCake: 2 }, spendableKills: 5, spawns: true },
  buffed: {
    wave: 4,
    stock: FULL,
    spawns: true,
    play: [
      [{ dish: 'stinkyTofu' }, 1],
      [{}, 36],
    ],
  },
  reloading: {
    wave: 4,
    spawns: true,
    play: [
      [{ fire: true }, 61],
      [{}, 90],
    ],
  },
  lastLife: { wave: 8, lives: 1, spawns: true },
  bossWave: { wave: 5, spawns: true },
  bossFight: { wave: 10, lives: 3, enemies: [{ kind: 'frenzied', x: 1500, y: 500, hp: 11.5 }] },
  upgraded: {
    wave: 102,
    stock: { pearl: 2, tofu: 1 },
    spendableKills: 240,
    upgrades: EVERY_UPGRADE,
    spawns: true,
  },
} as const satisfies Record<string, HudFixture>;

const FULL_BUILD = {
  chili: 2,
  charcoal: 1,
  hellTofu: 1,
  palmFan: 1,
  popRice: 1,
  skyLantern: 1,
  jumbo: 1,
  apprentice: 1,
  marketDog: 1,
  skewer: 1,
  luckyCat: 1,
  beehive: 1,
  restock: 1,
};

const TWO_TABLES = [
  { kind: 'diner', x: 1300, y: 367, order: 'stinkyTofu' },
  { kind: 'diner', x: 1500, y: 673, order: 'bubbleTea' },
] as const;

export const NIGHT_HUD_FIXTURES = {
  start: { spawns: true },
  ordered: { wave: 4, setup: { tips: 86, streak: 3 }, stock: { tofu: 6, pearl: 1 }, enemies: TWO_TABLES },
  serving: {
    wave: 12,
    setup: { tips: 12_480, streak: 8 },
    stock: FULL,
    enemies: TWO_TABLES,
    play: [[{ dish: 'stinkyTofu' }, 1]],
  },
  moveCharging: {
    wave: 2,
    setup: { mask: 'tiger' },
    stock: FULL,
    spawns: true,
    play: [
      [{ act: 'special' }, 1],
      [{}, 359],
    ],
  },
  twist: { wave: 8, setup: { mask: 'granny', difficulty: 4, twist: 'blackout' }, spawns: true },
  finale: {
    wave: 15,
    setup: { mask: 'zhongKui' },
    upgrades: FULL_BUILD,
    enemies: [{ kind: 'baby', x: 1500, y: 520, hp: 120 }],
  },
} as const satisfies Record<string, HudFixture>;

/** The HUD that the real rules give in a fixture's situation. */
export function hudFrom(fixture: HudFixture, rules: RuleSet): Hud {
  const run = createScenario(rules, 1, fixture);
  for (const [command, ticks] of fixture.play ?? []) {
    for (let tick = 0; tick < ticks; tick++) step(run, { ...IDLE, ...command });
  }
  return hudOf(run);
}

/** Both HUDs, on a store of their own that no loop writes to. */
export function FixedHud({ hud }: { hud: Hud }): ReactElement {
  const store = useMemo(() => createStore(() => hud), [hud]);
  return (
    <HudStore value={store}>
      <TopHud />
      <BottomHud />
    </HudStore>
  );
}

/** The stacks already owned when a card is shown. */
export const CARD_FIXTURES = {
  first: {},
  stacked: { chili: 3, coconut: 2, cilantro: 1, bigEater: 2, longFast: 3, buffet: 1, soHungry: 2 },
} as const satisfies Record<string, Partial<Record<UpgradeId, number>>>;

const NO_UPGRADES = {
  chili: 0,
  coconut: 0,
  cilantro: 0,
  discount: 0,
  bigEater: 0,
  fastEater: 0,
  longFast: 0,
  buffet: 0,
  soHungry: 0,
};

const RUN: SavedRun = {
  id: 'fixture',
  at: 0,
  rules: 1,
  seed: 7,
  wave: 12,
  assists: NO_ASSISTS,
  ended: true,
  replay: null,
  score: {
    waves: 11,
    kills: 104,
    ticks: 31_500,
    dishes: { platter: 6, stinkyTofu: 3, bubbleTea: 4, bloodCake: 0, omelette: 2 },
    upgrades: { ...NO_UPGRADES, chili: 3, coconut: 4, cilantro: 2, bigEater: 1, buffet: 1 },
  },
};

export const RESULT_FIXTURES = {
  ordinary: { run: RUN, ranked: true, newRecord: false },
  record: {
    run: {
      ...RUN,
      wave: 100,
      score: { ...RUN.score, waves: 99, kills: 8215, ticks: 1_530_000, upgrades: EVERY_UPGRADE },
    },
    ranked: true,
    newRecord: true,
  },
  assisted: {
    run: { ...RUN, assists: { autoFire: true, speedPercent: 70 } },
    ranked: true,
    newRecord: false,
  },
  practice: { run: RUN, ranked: false, newRecord: false },
  dawn: {
    run: {
      ...RUN,
      rules: 2,
      wave: 15,
      score: {
        ...RUN.score,
        waves: 15,
        kills: 1042,
        upgrades: FULL_BUILD,
        night: { mask: 'tiger', difficulty: 2, day: null, dawn: true },
      },
    },
    ranked: true,
    newRecord: true,
  },
  takings: {
    run: {
      ...RUN,
      rules: 3,
      wave: 15,
      score: {
        ...RUN.score,
        waves: 15,
        upgrades: FULL_BUILD,
        night: { mask: 'prince', difficulty: 2, day: null, dawn: true },
        service: {
          takings: 18_460,
          bestStreak: 7,
          served: 243,
          charms: [
            { id: 'ladder', deeds: 96 },
            { id: 'thrift', deeds: 27 },
          ],
          cards: {},
          route: ['shilin', 'keelung', 'pingxi'],
          carts: [
            { id: 'grill', level: 2, deeds: 118 },
            { id: 'bench', level: 1, deeds: 1 },
            { id: 'till', level: 2, deeds: 5230 },
          ],
        },
      },
    },
    ranked: true,
    newRecord: true,
  },
} as const satisfies Record<string, Result>;
