/** From here on, digits would cover the street. */
const TOO_LONG = 100_000;

/** In the signs that the atlas has, whatever its size. */
export function damageText(damage: number, whole: boolean): string {
  if (damage >= TOO_LONG) return Math.min(damage, Number.MAX_VALUE).toExponential(0).replace('+', '');
  return String(whole || damage >= 10 ? Math.max(1, Math.round(damage)) : Math.round(damage * 10) / 10);
}
