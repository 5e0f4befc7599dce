import { Pixels, type Sprite } from '../../../../artkit/pixels';

const LAMPLIGHT = 0xffa040;

/** Laid over one another, faintly, they make a lantern's pool of light. */
export const light: Sprite[] = [9, 16, 25].map((radius, index) => ({
  name: `fx/halo/${index}`,
  pixels: new Pixels(2 * radius, 2 * radius).ellipse(radius, radius, radius, radius * 0.8, LAMPLIGHT),
  anchor: [radius, radius],
}));
