export function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[sorted.length >> 1] + sorted[sorted.length - 1 >> 1]) / 2;
}
