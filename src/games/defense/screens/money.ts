const GROUPED = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** A sum of tips. From `shortFrom` on it is rounded, as `1.25M`, to fit its place. */
export function moneyText(amount: number, shortFrom = 1e9): string {
  return (amount < shortFrom ? GROUPED : COMPACT).format(amount);
}
