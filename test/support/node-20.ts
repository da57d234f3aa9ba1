// Vitest groups failures with this before it prints them, and Node 20 lacks it.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const [index, item] of [...items].entries()) {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
};
