import type { ComponentType, ReactElement } from 'react';
import { Figure, frames, type Drawing, type DrawingSpec } from '../../../../../artkit/ink';
import { square } from '../../effects/sprite';
import type { Pose } from '../../ghosts/pose';
import { BrokenMask } from '../../night/bosses/BrokenMask';
import { Captain } from './captain/Captain';
import { Anchor, DivingHelmet } from './captain/gear';
import { Ripple, Splash } from './captain/water';
import { Dashiye } from './dashiye/Dashiye';
import { OfferingTable } from './dashiye/OfferingTable';
import type { BossPose } from './features';
import { Crab } from './locals/Crab';
import { Miner } from './locals/Miner';
import { PepperBun, PepperCloud } from './locals/PepperBun';
import { CrouchingJumper, DashingJumper, QueueJumper } from './locals/QueueJumper';
import { SugarPuff } from './locals/SugarPuff';
import { BabyEating, FrenziedEating, StarvedEating } from './meals';
import { Bone, Tear } from './missiles';
import { Mosina } from './mosina/Mosina';
import { BarkMask, LeafPuff, LitLantern, Stone } from './mosina/props';

type Atlas = DrawingSpec['use'];

const GAIT_FRAMES = 4;
const LOCAL = { box: square(160), density: 0.6 } as const;
const BOSS = { box: square(170), density: 0.85 } as const;
const BURST = { box: square(160), density: 0.5 } as const;
const EFFIGY = { box: [-250, -355, 500, 710], use: 'tour-finale', density: 0.7 } as const;

function local(kind: string, use: Atlas, Ghost: ComponentType<Pose>): Drawing[] {
  return [
    ...frames({ ...LOCAL, use, name: `${kind}/walk` }, GAIT_FRAMES, (phase) => (
      <Ghost mood="walk" phase={phase} />
    )),
    { ...LOCAL, use, name: `${kind}/hit`, art: <Ghost mood="hit" phase={0} /> },
    { ...LOCAL, use, name: `${kind}/death`, art: <Ghost mood="death" phase={0} /> },
    {
      name: `portrait-${kind}`,
      box: square(160),
      use: 'picture',
      density: 0.75,
      art: <Ghost mood="walk" phase={0.25} />,
    },
  ];
}

function eating(kind: string, use: Atlas, draw: (phase: number) => ReactElement): Drawing[] {
  return frames({ ...BOSS, use, name: `${kind}/eat` }, 2, draw);
}

function boss(kind: string, use: Atlas, Boss: ComponentType<BossPose>, mask: ReactElement): Drawing[] {
  const sprite = { ...BOSS, use };
  const portrait = { box: square(165), use: 'picture', density: 1.2 } as const;
  return [
    ...frames({ ...sprite, name: `${kind}/masked` }, GAIT_FRAMES, (phase) => (
      <Boss act="walk" phase={phase} masked />
    )),
    { ...sprite, name: `${kind}/maskedWindup`, art: <Boss act="windup" phase={0} masked /> },
    ...frames({ ...sprite, name: `${kind}/walk` }, GAIT_FRAMES, (phase) => <Boss act="walk" phase={phase} />),
    ...(['windup', 'hit', 'death'] as const).map((act) => ({
      ...sprite,
      name: `${kind}/${act}`,
      art: <Boss act={act} phase={0} />,
    })),
    { ...sprite, name: `${kind}/mask`, art: <BrokenMask>{mask}</BrokenMask> },
    ...eating(kind, use, (phase) => <Boss act="eat" phase={phase} />),
    { ...portrait, name: `portrait-${kind}`, art: <Boss act="walk" phase={0} /> },
    { ...portrait, name: `portrait-${kind}-masked`, art: <Boss act="walk" phase={0} masked /> },
  ];
}

const shilin: Drawing[] = [
  ...local('queueJumper', 'tour-shilin', QueueJumper),
  { ...LOCAL, use: 'tour-shilin', name: 'queueJumper/crouch', art: <CrouchingJumper /> },
  { ...LOCAL, use: 'tour-shilin', name: 'queueJumper/dash', art: <DashingJumper /> },
  ...eating('starved', 'tour-shilin', (phase) => <StarvedEating phase={phase} />),
  { name: 'starved/bone', box: square(52), use: 'tour-shilin', density: 0.85, art: <Bone /> },
];

const keelung: Drawing[] = [
  ...local('crab', 'tour-keelung', Crab),
  ...boss('captain', 'tour-keelung', Captain, <DivingHelmet phase={0} />),
  ...frames(
    { name: 'captain/ripple', box: [-130, -60, 260, 120], use: 'tour-keelung', density: 0.6 },
    4,
    (phase) => <Ripple phase={phase} />,
  ),
  {
    name: 'captain/anchor',
    box: square(84),
    use: 'tour-keelung',
    density: 0.85,
    art: (
      <Figure>
        <Anchor />
      </Figure>
    ),
  },
  ...frames({ ...BURST, use: 'tour-keelung', name: 'captain/splash' }, 4, (_, frame) => (
    <Splash frame={frame} />
  )),
];

const raohe: Drawing[] = [
  ...local('pepperBun', 'tour-raohe', PepperBun),
  ...frames({ ...BURST, use: 'tour-raohe', name: 'pepperBun/cloud' }, 5, (_, frame) => (
    <PepperCloud frame={frame} />
  )),
  ...eating('frenzied', 'tour-raohe', (phase) => <FrenziedEating phase={phase} />),
];

const tainan: Drawing[] = [
  ...local('sugarPuff', 'tour-tainan', SugarPuff),
  ...eating('baby', 'tour-tainan', (phase) => <BabyEating phase={phase} />),
  { name: 'baby/tear', box: square(46), use: 'tour-tainan', density: 0.85, art: <Tear /> },
];

const pingxi: Drawing[] = [
  ...local('miner', 'tour-pingxi', Miner),
  ...boss('mosina', 'tour-pingxi', Mosina, <BarkMask phase={0} />),
  {
    name: 'mosina/lantern',
    box: [-55, -6, 110, 110],
    use: 'tour-pingxi',
    density: 0.85,
    art: <LitLantern />,
  },
  ...frames({ ...BURST, use: 'tour-pingxi', name: 'mosina/leaves' }, 4, (_, frame) => (
    <LeafPuff frame={frame} />
  )),
  { name: 'mosina/stone', box: square(42), use: 'tour-pingxi', density: 0.85, art: <Stone /> },
];

const finale: Drawing[] = [
  ...frames({ ...EFFIGY, name: 'dashiye/stand' }, 2, (_, frame) => <Dashiye flutter={frame ? 1 : -1} />),
  { ...EFFIGY, name: 'dashiye/pleased', art: <Dashiye pleased flutter={1} /> },
  {
    name: 'dashiye/table',
    box: [-150, -85, 300, 170],
    use: 'tour-finale',
    density: 0.7,
    art: <OfferingTable />,
  },
  {
    name: 'portrait-dashiye',
    box: [-212, -352, 424, 424],
    use: 'picture',
    density: 330 / 424,
    art: <Dashiye flutter={0} />,
  },
];

export const drawings: Drawing[] = [shilin, keelung, raohe, tainan, pingxi, finale].flat();
