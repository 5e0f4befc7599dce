/** Earned, for good, once a measure has reached its goal. */
export interface Achievement<Measure extends string> {
  readonly measure: Measure;
  readonly goal: number;
}

export function newlyEarned<Id extends string, Measure extends string>(
  table: Readonly<Record<Id, Achievement<Measure>>>,
  earned: readonly Id[],
  measures: Readonly<Record<Measure, number>>,
): Id[] {
  return (Object.keys(table) as Id[]).filter(
    (id) => !earned.includes(id) && measures[table[id].measure] >= table[id].goal,
  );
}
