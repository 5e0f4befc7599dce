export { INK, RAMPS, type Ramp } from './palette';
export { Pixels, type Colour, type Paint, type Point } from './Pixels';
export { frames, type Sprite } from './sprite';
