/** What a save of version 1 to 6 must become: Classic was rule set 1 then, and Mask Night rule set 2. */
export function asVersion7(save) {
  const stamp = (_, value) => (value?.score ? { ...value, rules: value.score.night ? 2 : 1 } : value);
  const { records, night = { records: {} }, ...defense } = JSON.parse(JSON.stringify(save.defense), stamp);
  const { records: nightRecords, ...progress } = night;
  // Each fixture that has played Mask Night has a feat.
  if (progress.feats?.length > 0) progress.allCards = true;
  const byRuleSet = { 1: { classic: records }, 2: nightRecords };
  const staff = save.inn?.inn.staff.map((worker) => ({ ...worker, history: [], bookmarks: {} }));
  const inn = save.inn && { ...save.inn, inn: { ...save.inn.inn, staff, chronicle: [] } };
  return {
    ...save,
    version: 7,
    ...(inn && { inn }),
    defense: { ...defense, night: progress, records: byRuleSet },
  };
}
