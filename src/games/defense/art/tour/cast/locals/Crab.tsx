import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Part,
  Patch,
  Place,
  sway,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Limb, RIM } from '../../../ghosts/body';
import { Eye, Mouth, Tooth, Wince } from '../../../ghosts/face';
import type { Pose } from '../../../ghosts/pose';
import { GROUND } from '../../../night/ghosts/limbs';
import { BareFace, BLUSH, SeeingStars } from '../../../night/ghosts/reactions';
import { WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { Bubble } from '../features';

const SHELL: Tone = { fill: '#ff7040', shade: '#c42c38' };
const SPOT = '#ffd9a0';

/** Points up from its wrist. `gape` is in degrees. */
function Pincer({ gape, ...place }: Placing & { gape: number }): ReactElement {
  return (
    <Place {...place}>
      <Place turn={gape} pivot={[10, -26]}>
        <Limb d="M2 -28C14 -40 10 -54 5 -68C30 -60 34 -34 22 -16Z" tone={SHELL}>
          <Patch d="M0 -72H34V-54L0 -50Z" fill={SPOT} />
        </Limb>
      </Place>
      <Limb
        d="M0 6C-40 2 -42 -58 -6 -78Q-12 -62 -6 -54L-12 -48L-3 -43L-7 -36Q14 -36 23 -24C26 -6 16 6 0 6Z"
        tone={SHELL}
      >
        <Patch d={`M-36 -82H4V-58L-36 -54Z${ellipse(-17, -28, 4.5)}${ellipse(-6, -16, 3.5)}`} fill={SPOT} />
      </Limb>
    </Place>
  );
}

function Legs({ phase }: { phase: number }): ReactElement {
  return (
    <>
      {times(3, (i) => {
        const lift = 14 * Math.max(0, sway(phase, i / 2 + 0.12));
        const knee: Point = [106 - i * 20, 46 + i * 15 - lift];
        const toe: Point = [116 - i * 31 + lift / 2, 100 + i * 7 - lift];
        return (
          <Place key={i}>
            <Part
              d={taper([36, 46 + i * 12], [60, knee[1] - 6], knee, 14, 15)}
              {...SHELL}
              shadeBy={[0, -4]}
            />
            <Part
              d={taper(knee, [knee[0] + 16 - i * 5, knee[1] + 18], toe, 17, 3)}
              {...SHELL}
              shadeBy={[-4, 0]}
            />
          </Place>
        );
      })}
    </>
  );
}

/** The crab's own eyes, on their stalks, never agree with the ghost's. */
function Carapace({ wobble, ...place }: Placing & { wobble: number }): ReactElement {
  return (
    <Place {...place}>
      {[-1, 1].map((side) => (
        <Place key={side} at={[side * 20, -44]} turn={side * 12 + wobble}>
          <Limb d={taper([0, 0], [0, -14], [0, -28], 13, 9)} tone={SHELL} />
          <Part d={ellipse(0, -36, 14)} fill={WHITE}>
            <Patch d={ellipse(side * 4 - 1, -36 - side * 4, 5.5)} />
          </Part>
        </Place>
      ))}
      <Part
        d="M-98 4L-76 -10L-82 -24L-62 -27L-62 -42L-44 -40C-24 -56 24 -56 44 -40L62 -42L62 -27L82 -24L76 -10L98 4Q74 22 56 20Q0 -6 -56 20Q-74 22 -98 4Z"
        {...SHELL}
        shadeBy={[-9, -8]}
        rim={RIM}
      >
        <Patch d={ellipse(-36, -16, 8, 6) + ellipse(0, -22, 10, 7) + ellipse(36, -16, 8, 6)} fill={SPOT} />
        <Patch d={taper([-46, -30], [-32, -44], [-10, -44], 2, 6)} fill="#ffb888" />
      </Part>
    </Place>
  );
}

function Sheet({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Part
        d="M-60 10C-60 -52 60 -52 60 10C62 50 56 76 46 96Q32 82 22 100Q8 86 -4 102Q-16 86 -28 98Q-36 82 -50 92C-58 70 -62 44 -60 10Z"
        {...TONES.ghost}
        rim={RIM}
      />
      {children}
    </>
  );
}

function Shelled(): ReactElement {
  return (
    <>
      <Figure>
        <Pincer at={[-70, 96]} turn={-78} scale={0.85} gape={30} />
        <Pincer at={[72, 96]} turn={78} scale={0.8} gape={4} />
        <Place at={[0, 26]} scale={[1.05, 0.9]}>
          <Sheet>
            <BareFace at={[-3, 24]} eyes="spiral" mouth="tiny" />
          </Sheet>
        </Place>
        <Carapace at={[22, -58]} turn={20} scale={0.85} wobble={24} />
      </Figure>
      <SeeingStars
        at={[
          [-78, -10],
          [92, 22],
        ]}
      />
    </>
  );
}

export function Crab({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Shelled />;
  const hurt = mood === 'hit';
  return (
    <Place scale={0.94} pivot={GROUND}>
      <Figure>
        <Legs phase={phase} />
        <Place scale={[-1, 1]}>
          <Legs phase={phase + 0.5} />
        </Place>
        <Place turn={hurt ? 9 : 5 * sway(phase)} pivot={[0, 80]}>
          {[-1, 1].map((side) => {
            const wrist: Point = [100, -20 + side * 9 * sway(phase, 0.25)];
            return (
              <Place key={side} scale={[side, 1]}>
                <Limb d={taper([50, 30], [100, 30], wrist, 18, 16)} tone={SHELL} />
                <Pincer
                  at={wrist}
                  scale={side < 0 ? [-1.2, 1.2] : [-0.9, 0.9]}
                  turn={6}
                  gape={hurt ? 44 : 16 + side * 16 * sway(phase, 0.25)}
                />
              </Place>
            );
          })}
          <Sheet>
            {hurt ? (
              <Place at={[-5, 22]}>
                <Wince />
                <Mouth d={ellipse(0, 36, 17, 14)} tongue={[0, 56]} />
              </Place>
            ) : (
              <>
                <Patch d={ellipse(-46, 46, 9, 6) + ellipse(36, 46, 10, 6)} fill={BLUSH} />
                <Eye
                  at={[-27, 22]}
                  size={[15, 17]}
                  white={WHITE}
                  pupil={7.5}
                  look={[-4, 3]}
                  lid={{ fill: TONES.ghost.shade, height: -8, turn: 16 }}
                />
                <Eye
                  at={[15, 22]}
                  size={[17, 18]}
                  white={WHITE}
                  pupil={8}
                  look={[-5, 3]}
                  lid={{ fill: TONES.ghost.shade, height: -8, turn: -16 }}
                />
                <Mouth d="M-28 50Q-6 56 18 48C16 80 -26 80 -28 50Z" tongue={[-4, 82]}>
                  <Tooth at={[-12, 46]} width={11} />
                </Mouth>
                <Bubble at={[-34, 66]} radius={8 + 2 * sway(phase)} />
              </>
            )}
          </Sheet>
          <Carapace
            at={[0, hurt ? -36 : -16]}
            turn={hurt ? 8 : 0}
            scale={0.9}
            wobble={12 * sway(phase, 0.2)}
          />
        </Place>
      </Figure>
    </Place>
  );
}
