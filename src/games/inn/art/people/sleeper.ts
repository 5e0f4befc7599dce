import { INK, Pixels, RAMPS } from '../../../../artkit/pixels';
import { drawSleepingHead } from './figure';
import { TOPKNOT } from './hair';
import { DONGPO_HAT, FUTOU, STRAW_HAT, WINGED_FUTOU } from './hats';
import type { Look } from './look';

/** These come off at night. */
const STIFF_HATS = [DONGPO_HAT, FUTOU, STRAW_HAT, WINGED_FUTOU];

/** Larger than the other frames, because the quilt lies on both sides of the same anchor. */
export function drawSleeper(look: Look): Pixels {
  const head = look.head.map((part) => (STIFF_HATS.includes(part) ? TOPKNOT : part));
  const blank = (): Pixels => new Pixels(40, 42);
  const [edge, shade, base, light] = look.accent;
  const pillow = blank().polygon(
    [
      [17, 21],
      [23, 18],
      [34, 24],
      [34, 27],
      [29, 30],
    ],
    (x, y) => (x + y * 2 > 83 ? RAMPS.indigo[3] : RAMPS.indigo[4]),
  );
  const quilt = blank()
    .polygon(
      [
        [1, 31],
        [14, 24],
        [28, 30],
        [28, 33],
        [13, 40],
        [1, 34],
      ],
      shade,
    )
    .polygon(
      [
        [1, 31],
        [5, 27],
        [14, 23],
        [21, 25],
        [27, 30],
        [13, 37],
      ],
      (x, y) => ((x + y * 2) % 8 === 0 && y % 3 === 0 ? RAMPS.gold[4] : base),
    )
    .line([2, 30], [5, 27], light)
    .line([5, 27], [12, 24], light)
    .line([13, 37], [13, 39], edge)
    .line([15, 35], [22, 32], shade)
    .polygon(
      [
        [12, 24],
        [15, 22],
        [22, 25],
        [28, 30],
        [25, 32],
        [19, 27],
      ],
      RAMPS.plaster[4],
    )
    .line([25, 31], [25, 33], RAMPS.plaster[2])
    .line([26, 31], [26, 33], RAMPS.plaster[2]);
  return pillow
    .outlined(INK)
    .paste(drawSleepingHead({ ...look, head }), 9, 6)
    .paste(quilt.outlined(INK));
}
