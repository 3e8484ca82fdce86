// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/** What every kernel exports beside its own `feed` and `recall`. host.ts describes them. */
export {
  answerCount,
  answersAddress,
  begin,
  heldBytes,
  isComplete,
  linesTaken,
  windowAddress,
} from "./lines.ts";
