const GROUPED = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const SCIENTIFIC = new Intl.NumberFormat('en', { notation: 'scientific', maximumSignificantDigits: 2 });
/** Trillions are the largest that have a letter. */
const PAST_LETTERS = 999.5e12;

/** A sum of tips. From `shortFrom` on it is rounded, as `1.25M`, to fit its place. */
export function moneyText(amount: number, shortFrom = 1e9): string {
  if (amount >= PAST_LETTERS) return SCIENTIFIC.format(amount);
  return (amount < shortFrom ? GROUPED : COMPACT).format(amount);
}
