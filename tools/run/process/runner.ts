/** What is run, where it is stopped, and how it went. */
import type { Place } from "../build/traces.ts";

/** Runs programs one at a time. */
export interface Runner {
  /** A scratch folder that lasts as long as the runner. */
  readonly folder: string;
  /** While this is aborted, a run ends at once and throws. */
  signal?: AbortSignal;
  /** Gives `input` as a file, as judges do: on standard input, and as one of `files` too. */
  run(program: Program, input: Uint8Array, cutoffs: Cutoffs, files?: NamedFiles): Promise<Run>;
}

export interface Program {
  command: string[];
  env?: Record<string, string | undefined>;
  /** Where it runs. By default each run gets a new, empty folder. */
  folder?: string;
  sandbox?: Sandbox;
  /** The stack that it was linked with. */
  stackMebibytes?: number;
  /** Puts the user's name for its source in place of our copy's, in a message. */
  named?(text: string): string;
  /** The line of its source at which a run has crashed, if that can be told. */
  placeOf?(run: Run): Place | undefined;
  /** For C and C++ without the sanitizers: builds the same source with them. */
  sanitized?(runner: Runner): Promise<Program>;
  forkable?: Forkable;
  /** For CPython: builds the same source for PyPy, where that is installed. */
  faster?(runner: Runner): Promise<Program>;
  /** Set for a problem's own programs: whether a forked run needs no ordinary one to confirm it. */
  isRoutine?(run: Run): boolean;
}

/** What a confined program sees besides the system's toolchains, by absolute paths. */
export interface Sandbox {
  shown: string[];
  writable?: string[];
  /** Folders that stay out of sight even if they lie in a toolchain's. */
  hidden: string[];
}

/** A program that can be started once and forked for each run, as ../fork/ does. */
export interface Forkable {
  /** The user's name for it. */
  name: string;
  /** Python's forks share a seed for hashes. Java's runs are no forks, but share one process. */
  runtime: "native" | "python" | "java";
  /** Gives nothing if the server cannot be built. */
  asServer(program: Program, runner: Runner): Promise<Program | undefined>;
}

/** The files that a program may use in place of its standard streams: plain names, in the folder where it runs. */
export interface NamedFiles {
  input: string;
  output: string;
}

/** Where a run is stopped. */
export interface Cutoffs {
  cpuSeconds: number;
  clockSeconds: number;
  mebibytes: number;
  /** By default {@linkcode MAX_OUTPUT_MIB}. */
  outputMebibytes?: number;
  /** Without this the program is started bare, which is quickest and measures only the clock. */
  stackMebibytes?: number;
}

/** What a run used, and how it ended. */
export interface Measures {
  /** On a processor, in all its processes. Null where that cannot be measured. */
  cpuSeconds: number | null;
  /** By the clock, from start to exit. */
  seconds: number;
  /** The largest resident size of any of its processes. Null where that cannot be measured. */
  mebibytes: number | null;
  /** The stack that it had. Null where that cannot be set. */
  stackMebibytes: number | null;
  /** Null if a signal ended it. */
  exitCode: number | null;
  signal: string | null;
  /** The cutoff at which it was stopped. */
  stopped?: "cpu" | "clock" | "memory" | "output";
}

/** How a program's run went. */
export interface Run extends Measures {
  /** Its answer: what it wrote to its output file, or else to standard output. */
  stdout: Uint8Array;
  /** The end of standard error, its start, and its whole length. */
  stderr: string;
  stderrStart: string;
  stderrBytes: number;
  /** If it printed nothing: a file that it wrote in its folder. */
  wrote?: string;
  /** If so, its times and memory leave out the program's start, and belong in no report. */
  isForked?: boolean;
  /** The CPU time of a forked run on the same input, which is measured more finely. */
  forkedSeconds?: number;
  /** Whether a forked run on the same input went differently. */
  isDisputed?: boolean;
}

/** Over twice this, an output would not fit in a string. */
export const MAX_OUTPUT_MIB = 200;
