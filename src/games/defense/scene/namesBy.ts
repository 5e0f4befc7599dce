/** Keeps the names of each id's sprites, since a name that is joined in every frame is slow to look up. */
export function namesBy<Names>(namesOf: (id: string) => Names): (id: string) => Names {
  const known = new Map<string, Names>();
  return (id) => {
    let names = known.get(id);
    if (names === undefined) known.set(id, (names = namesOf(id)));
    return names;
  };
}
