import { entryOf } from '../../../rules/ruleSet';
import type { Reach } from '../../../rules/night/service/definitions';
import type { ServiceRun } from '../../../rules/night/service/run';
import { bandsOf } from '../../../rules/night/service/tips';
import { banquetOf } from '../../../rules/night/tour/banquet';
import type { Spot } from '../../../rules/entities';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import type { Frame } from '../../frame';
import { fill, paintFriendsRing } from '../surroundings';

/** The paving begins below the shop fronts. */
const PAVING_TOP = 296;
export const BAND_COLOURS = [0xbfd4ff, 0x8ee85c, COLOURS.gold] as const;
const BAND_ALPHAS = [0, 0.06, 0.13];
const CART_FPS = 6;
/** A cart stands behind its row, so that those who pass do not hide it. */
const CART_DROP = 6;
const MIST_BANKS = 7;

function paintBands({ layers: { street: layer } }: Frame, run: ServiceRun): void {
  const bands = bandsOf(run);
  const { boxFront, bottom } = run.rules.street;
  const edge = looped('band/edge');
  bands.forEach((right, index) => {
    const left = bands[index + 1] ?? boxFront;
    const colour = BAND_COLOURS[index]!;
    const height = bottom - PAVING_TOP;
    fill(layer, left, PAVING_TOP + height / 2, right - left, height, BAND_ALPHAS[index]!, colour);
    layer.put(looped('band', index), (left + right) / 2, bottom - 48, 1, 0.9, 0, 0.75, colour);
    if (index === 0) return;
    for (let y = PAVING_TOP + edge.height / 2; y < bottom; y += edge.height)
      layer.put(edge, right, y, 1, 1, 0, 0.55, colour);
  });
}

function paintReach({ layers: { street: layer }, run, scenery }: Frame, { x, y }: Spot, reach: Reach): void {
  if ('radius' in reach) {
    const ring = looped('fx/ring');
    const size = (2 * reach.radius) / ring.width;
    layer.put(ring, x, y + scenery.drop, size, size, 0, 0.09, COLOURS.warm);
  } else {
    const height = (2 * reach.rows + 1) * run.rules.street.rowHeight;
    const top = Math.max(PAVING_TOP, y + scenery.drop - height / 2);
    const bottom = Math.min(run.rules.street.bottom, y + scenery.drop + height / 2);
    fill(layer, x, (top + bottom) / 2, reach.length, bottom - top, 0.09, COLOURS.warm);
  }
}

function paintCarts(frame: Frame, { rules, service }: ServiceRun): void {
  const { layers, time, looks } = frame;
  rules.service.counter.spots.forEach((spot, index) => {
    const placed = service.carts[index];
    const y = spot.y + CART_DROP;
    if (!placed) return layers.street.put(looped('cart/spot'), spot.x, y + 60, 1, 1, 0, 0.4);
    paintReach(frame, spot, entryOf(rules.carts, placed.id).numbers!.levels[placed.level - 1]!);
    paintFriendsRing(layers.street, spot.x, y + 62, 190);
    layers.booths.put(
      looped(`cart/${placed.id}/${placed.level}`, looks.motion ? time * CART_FPS : 0),
      spot.x,
      y,
    );
  });
}

export function paintPaving(frame: Frame, run: ServiceRun): void {
  paintBands(frame, run);
  paintCarts(frame, run);
}

export function paintMist({ layers, time, looks }: Frame, run: ServiceRun): void {
  // It parts for Dashiye.
  if (banquetOf(run)) return;
  const { rules } = run;
  const { top, bottom, right } = rules.street;
  const middle = (rules.service.mist.x + right) / 2;
  for (let bank = 0; bank < MIST_BANKS; bank++) {
    const drift = looks.motion ? 26 * Math.sin(time * 0.6 + bank * 2.1) : 0;
    const y = top + 110 + ((bottom - top - 190) * bank) / (MIST_BANKS - 1);
    layers.effects.put(looped('fx/mist', bank), middle + 25 + drift, y, 1, 1, 0, 0.24, 0xcfd8ff);
  }
}
