import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Figure, Place, type Point } from '../../../../../artkit/ink';
import { Flame, LightEdge, Twinkle, type Pose } from '../../pictures/props/flourishes';
import { Body, standing, walking } from '../../vendor/Body';
import { AimedCannon, ReloadingCannon } from '../../vendor/Cannon';
import { PINK } from '../../vendor/materials';
import { earthGod } from './heads/earthGod';
import { farSight } from './heads/farSight';
import { granny } from './heads/granny';
import type { Mask } from './heads/mask';
import { prince } from './heads/prince';
import { tiger } from './heads/tiger';
import { Blossom } from './heads/trimmings';
import { zhongKui } from './heads/zhongKui';
import { Bat } from './moves/bat';
import { CosmicRing } from './moves/cosmicRing';
import { Gaze } from './moves/gaze';
import { Roar } from './moves/roar';
import { Coin, Ingot } from './moves/treasure';
import { Umbrella } from './moves/umbrella';
import { WornMask } from './wearing';

const NECK: Point = [-24, 10];

interface VendorProps extends Pose {
  mask: Mask;
  /** Degrees that the head tips forward. */
  nod: number;
  legs: ComponentProps<typeof Body>;
  /** The arms and the cannon. */
  children: ReactNode;
}

function Vendor({ mask, nod, legs, children, ...pose }: VendorProps): ReactElement {
  return (
    <LightEdge colour="#ffb648" width={2}>
      <Place {...pose}>
        <Body {...legs} wind={10} />
        <Place turn={nod} pivot={NECK}>
          <WornMask mask={mask} />
        </Place>
        {children}
      </Place>
    </LightEdge>
  );
}

/** A deep lunge behind the roar. */
export function TigerPortrait(): ReactElement {
  const legs = {
    ...standing(0.3),
    near: { foot: [-98, 110], knee: [-76, 88], toe: 14 },
    far: { foot: [34, 110], knee: [34, 70], toe: -6 },
  } as const;
  return (
    <>
      <Place at={[96, -90]} turn={-6} scale={0.42}>
        <Roar phase={0.5} />
      </Place>
      <Vendor mask={tiger} nod={-2} legs={legs} at={[-12, 24]} turn={6} scale={1.08}>
        <AimedCannon kick={0.8} raise={-2} />
      </Vendor>
    </>
  );
}

/** A leap on the Wind-Fire Wheels' flames, twirling the ring. */
export function PrincePortrait(): ReactElement {
  const legs = {
    ...standing(0.6),
    near: { foot: [-92, 98], knee: [-58, 96], toe: 44 },
    far: { foot: [34, 108], knee: [30, 72], toe: -20 },
  } as const;
  return (
    <>
      <Figure ink={3}>
        <Flame at={[-58, 138]} turn={-84} scale={0.8} />
        <Flame at={[66, 142]} turn={-96} scale={0.72} />
      </Figure>
      <Place at={[112, -74]} scale={0.7}>
        <CosmicRing phase={0.2} />
      </Place>
      <Vendor mask={prince} nod={-5} legs={legs} at={[0, 10]} turn={-3} scale={1.02}>
        <ReloadingCannon hand={[140, -48]} dip={0} />
      </Vendor>
    </>
  );
}

/** A dainty stroll under the umbrella. */
export function GrannyPortrait(): ReactElement {
  return (
    <>
      <Place at={[88, -74]} turn={-80} scale={0.8}>
        <Umbrella phase={0} />
      </Place>
      <Vendor mask={granny} nod={-9} legs={walking(0.1)} at={[-10, 22]} turn={-1} scale={1.08}>
        <ReloadingCannon hand={[122, -52]} dip={4} />
      </Vendor>
      <Blossom at={[138, 10]} scale={0.75} tone={PINK} />
      <Blossom at={[120, 96]} turn={30} scale={0.6} tone={PINK} />
    </>
  );
}

/** Leaning back, laughing, as the cannon showers gold. */
export function EarthGodPortrait(): ReactElement {
  return (
    <>
      <Vendor mask={earthGod} nod={-3} legs={standing(0.25)} at={[-2, 18]} turn={-5} scale={1.06}>
        <AimedCannon raise={18} kick={0.4} />
      </Vendor>
      <Figure ink={4}>
        <Ingot at={[106, -110]} turn={14} scale={1.05} />
        <Coin at={[142, -48]} scale={[0.55, 0.7]} turn={20} />
        <Ingot at={[122, 96]} turn={-18} scale={0.6} />
        <Coin at={[92, 134]} scale={0.6} turn={-20} />
      </Figure>
      <Twinkle at={[58, -136]} />
      <Twinkle at={[148, 56]} scale={0.7} />
    </>
  );
}

/** Craning forward, with his eyes on something far off. */
export function FarSightPortrait(): ReactElement {
  const legs = {
    ...standing(0.1),
    near: { foot: [-84, 114], knee: [-66, 88], toe: 20 },
    far: { foot: [24, 112], knee: [24, 76], toe: -6 },
  } as const;
  return (
    <>
      <Place at={[20, -36]} turn={-17} scale={[0.38, 0.56]}>
        <Gaze phase={0} />
      </Place>
      <Vendor mask={farSight} nod={-6} legs={legs} at={[-12, 20]} turn={7} scale={1.08}>
        <AimedCannon raise={-4} />
      </Vendor>
      <Twinkle at={[136, -122]} scale={1.2} />
      <Twinkle at={[100, -108]} scale={0.7} fill="#fff" />
    </>
  );
}

/** The stamping step of the dance that drives ghosts off. */
export function ZhongKuiPortrait(): ReactElement {
  const legs = {
    ...standing(0.8),
    near: { foot: [-58, 117], knee: [-66, 88], toe: 6 },
    far: { foot: [52, 98], knee: [26, 70], toe: -42 },
  } as const;
  return (
    <>
      <Vendor mask={zhongKui} nod={5} legs={legs} at={[-14, 16]} turn={-8} scale={1.08}>
        <AimedCannon raise={2} />
      </Vendor>
      <Figure ink={4}>
        <Bat at={[112, -98]} turn={10} lift={0.3} />
        <Bat at={[120, 112]} turn={-8} scale={0.8} lift={-0.3} />
      </Figure>
    </>
  );
}
