import { TURN } from './signal';

/** A pitch or a volume as a function of time in seconds. */
export type Curve = (time: number) => number;

export function toCurve(value: number | Curve): Curve {
  return typeof value === 'number' ? () => value : value;
}

/** Passes through evenly spaced frequencies at a steady musical rate, then holds the last. */
export function glide(seconds: number, ...stops: [number, number, ...number[]]): Curve {
  const legs = stops.length - 1;
  return (time) => {
    const position = Math.min(time / seconds, 1) * legs;
    const leg = Math.min(Math.floor(position), legs - 1);
    return stops[leg]! * (stops[leg + 1]! / stops[leg]!) ** (position - leg);
  };
}

/** Moves fast at first and then settles, as the pitch of a struck skin or gong does. */
export function settle(from: number, to: number, timeConstant: number): Curve {
  return (time) => to + (from - to) * Math.exp(-time / timeConstant);
}

/** Vibrato or tremolo; `depth` is a fraction of the value. */
export function wobble(centre: number | Curve, rateHz: number, depth: number): Curve {
  const centreAt = toCurve(centre);
  return (time) => centreAt(time) * (1 + depth * Math.sin(TURN * rateHz * time));
}

/** Rises for `attack` seconds, then dies away by 40 dB at `seconds`. */
export function strike(seconds: number, attack = 0.002): Curve {
  const rate = Math.log(100) / (seconds - attack);
  return (time) => (time < attack ? time / attack : Math.exp((attack - time) * rate));
}

/** Rises and falls smoothly over `seconds`. */
export function swell(seconds: number): Curve {
  return (time) => Math.sin((Math.PI * time) / seconds) ** 2;
}
