import { clamp } from '../../../../../kernel/numbers';
import { KEELUNG } from '../../../content/markets/keelung';
import type { Extra, MarketLayout } from '../../../content/markets/layout';
import { PINGXI } from '../../../content/markets/pingxi';
import { RAOHE } from '../../../content/markets/raohe';
import { TAINAN } from '../../../content/markets/tainan';
import type { MarketId } from '../../../content/night/tour';
import type { ServiceRun } from '../../../rules/night/service/run';
import { banquetOf } from '../../../rules/night/tour/banquet';
import { marketOf } from '../../../rules/night/tour/route';
import { looped, showBackdrop } from '../../atlas';
import type { Frame } from '../../frame';
import { namesBy } from '../../namesBy';
import { fraction, neonBrightness, paintLanterns, paintSteam } from '../../street';
import { wash } from '../surroundings';
import { artOf } from './marketArt';

const LAYOUTS: Readonly<Partial<Record<MarketId, MarketLayout>>> = {
  keelung: KEELUNG,
  raohe: RAOHE,
  tainan: TAINAN,
  pingxi: PINGXI,
};

const DUSK = { sky: 0xff8a4a, light: 0xff7a3c, waves: 5 };
const DAWN = { sky: 0xffb9a0, light: 0xff8f9a, waves: 5, beforeBanquet: 0.55 };
/** How strongly the sky's colour lies on the sky, and on the street. */
const STRENGTH = { sky: 0.85, street: 0.1 };

const skyOf = namesBy((market) => `${market}/sky`);

/** From 0 to 1. The last of the light comes with the banquet. */
function dawnOf(run: ServiceRun): number {
  const { wave, night, rules, unspawned } = run;
  if (night.dawned || wave > rules.march.dawnWave) return 1;
  const early = DAWN.beforeBanquet * clamp(1 - (rules.march.dawnWave - wave) / DAWN.waves, 0, 1);
  return banquetOf(run) ? early + (1 - early) / (1 + unspawned / 12) : early;
}

function paintSky({ layers: { street } }: Frame, run: ServiceRun, market: MarketId): void {
  const dusk = 1 - (run.wave - 1) / DUSK.waves;
  const [{ sky, light }, share] = dusk > 0 ? [DUSK, dusk] : [DAWN, dawnOf(run)];
  if (share === 0) return;
  street.put(looped(skyOf(market)), 0, 0, 1, 1, 0, STRENGTH.sky * share, sky);
  wash(street, STRENGTH.street * share * share, light);
}

function paintExtra({ layers: { street } }: Frame, extra: Extra, time: number): void {
  const { clip, at, fps = 6, scale = 1, sway = 0, bob = 0, drift } = extra;
  const age = drift ? fraction(time / drift.seconds + drift.start) : 0;
  const x = at[0] + (drift?.by[0] ?? 0) * age;
  const y = at[1] + (drift?.by[1] ?? 0) * age;
  const swing = Math.sin(time * 1.6 + at[0]);
  const alpha = drift ? Math.min(1, 6 * age, 6 * (1 - age)) : 1;
  street.put(looped(clip, time * fps + at[0]), x, y + bob * swing, scale, scale, sway * swing, alpha);
}

/** Returns false where Shilin's street is to be painted. */
export function paintMarket(frame: Frame, run: ServiceRun): boolean {
  const { layers, looks } = frame;
  const { id } = marketOf(run);
  const backdrop = artOf(id);
  const layout = LAYOUTS[id];
  showBackdrop(backdrop);
  if (!layout || backdrop) paintSky(frame, run, id);
  if (!layout || !backdrop) return false;

  const time = looks.motion ? frame.time : 0;
  const glow = looped('glow');
  layout.lights.forEach(({ at, size, colour }, index) => {
    const brightness = looks.flashing ? neonBrightness(index, frame.time) : 1;
    layers.street.put(
      glow,
      ...at,
      size[0] / glow.width,
      size[1] / glow.height,
      0,
      0.35 * brightness ** 3,
      colour,
    );
  });
  for (const extra of layout.extras) paintExtra(frame, extra, time);
  paintLanterns(frame, layout.lantern, layout.lanterns);
  if (looks.rich) paintSteam(frame, layout.steam);
  return true;
}
