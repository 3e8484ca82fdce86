/** Does `work` for the first caller, and gives later ones its result. If it fails, as by an abort, the next caller tries again. */
export function once<Given extends unknown[], Result>(
  work: (...given: Given) => Promise<Result>,
): (...given: Given) => Promise<Result> {
  let kept: Promise<Result> | undefined;
  return (...given) =>
    kept ??= work(...given).catch((error) => {
      kept = undefined;
      throw error;
    });
}
