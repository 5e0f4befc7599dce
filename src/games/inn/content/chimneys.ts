/** The chimney's mouth in the outside view, for each of the inn's levels. */
export const CHIMNEYS: readonly (readonly [x: number, y: number])[] = [
  [100, 93],
  [110, 91],
  [114, 90],
  [117, 89],
  [122, 88],
];
