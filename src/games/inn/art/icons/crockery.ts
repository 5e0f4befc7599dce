import { RAMPS, type Colour, type Pixels } from '../../../../artkit/pixels';
import { draw, lettered, type Legend } from './grid';

/** The colours of a glaze are, in order: shadow, body, lit side, rim and pattern. */
const glaze = (...colours: Colour[]): Legend => lettered(')=(+~', colours);
const { snow, jade, hair, red, wood, indigo, gold } = RAMPS;

export const GLAZES = {
  white: glaze(snow[1], snow[2], snow[3], snow[4], indigo[2]),
  celadon: glaze(jade[1], jade[2], jade[3], jade[4], jade[4]),
  black: glaze(hair[1], hair[2], hair[3], wood[2], hair[4]),
  lacquer: glaze(red[0], red[1], red[2], red[3], gold[3]),
  clay: glaze(wood[0], wood[1], wood[2], wood[3], wood[3]),
  blue: glaze(indigo[1], indigo[2], indigo[3], indigo[4], snow[4]),
} as const;

const BOWL = `
  ..............
  ..............
  ....++++++....
  ..++------++..
  .+--******--+.
  +-**********-+
  +************+
  ++**********++
  ((++******++))
  ((((++++++==))
  .(~((=====~)).
  ..((~~=~~=))..
  ...((====))...
  ....=)))))....`;

const PLATE = `
  ..............
  ..............
  ..............
  ..............
  ....++++++....
  ..++======++..
  .+==((((((==+.
  +=((((((((((=+
  +((((((((((((+
  +((((((((((((+
  ++((((((((((++
  )+++((((((+++)
  .))++++++++)).
  ...))))))))...`;

/** `broth` is two letters of the legend: its shadow under the far rim, then its surface. */
export function inBowl(ware: Legend, broth: string, food: string): Pixels {
  const filled = BOWL.replaceAll('-', broth[0]!).replaceAll('*', broth[1]!);
  return draw(filled, ware).paste(draw(food));
}

export function onPlate(ware: Legend, food: string): Pixels {
  return draw(PLATE, ware).paste(draw(food));
}
