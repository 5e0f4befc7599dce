/** Given a type, it lets the compiler infer a definition's stats, numbers and state for its hooks. */
export const asGiven = <Given>(given: Given): Given => given;
