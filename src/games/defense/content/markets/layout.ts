import type { Spot } from '../streetLayout';

/** A sprite that loops on the spot, or crosses the backdrop again and again. */
export interface Extra {
  readonly clip: string;
  readonly at: Spot;
  /** Frames a second. */
  readonly fps?: number;
  readonly scale?: number;
  /** It rocks about its anchor by this many radians, and bobs by this many pixels. */
  readonly sway?: number;
  readonly bob?: number;
  /** It goes this far from `at`, fading in and out. `start` is how far along it begins, from 0 to 1. */
  readonly drift?: { readonly by: Spot; readonly seconds: number; readonly start: number };
}

/** A light that breathes, and now and then stutters. */
export interface Light {
  readonly at: Spot;
  readonly size: Spot;
  readonly colour: number;
}

/** What lives on a market's backdrop. The art is drawn to these spots, and the scene places sprites on them. */
export interface MarketLayout {
  /** The sprite of its lanterns, and their hanging points. */
  readonly lantern: string;
  readonly lanterns: readonly Spot[];
  readonly lights: readonly Light[];
  readonly steam: readonly Spot[];
  readonly extras: readonly Extra[];
}
