/**
 * One thing that a card changes. `measure` plays with a hand that holds the card, and `byStacks` is what it must
 * find with none of it, one stack, two and so on.
 */
export const check = (what, byStacks, measure) => ({ what, byStacks, measure });
