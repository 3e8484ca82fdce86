/** Deno can neither set a child's stack nor ask what it used, so a shell and GNU time do that. */
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { installed, versionOf } from "../build/toolchain.ts";
import type { Measures } from "./runner.ts";

const SIGNALS = Object.entries(constants.signals);

/** What the inner shell calls itself if it cannot start the program. */
export const STARTER = "gridproof-start";

/**
 * Where GNU time is missing, the shell ends by becoming a Deno that runs this. The system keeps the
 * peak of a process's children over an exec. It is ru_maxrss, which macOS gives in bytes.
 */
const PRINT_PEAK = `try {
  const isMac = Deno.build.os === "darwin", usage = new BigInt64Array(18);
  Deno.dlopen(isMac ? "libSystem.dylib" : "libc.so.6", {
    getrusage: { parameters: ["i32", "buffer"], result: "i32" },
  }).symbols.getrusage(-1, usage);
  console.log("peak " + usage[4] / (isMac ? 1024n : 1n));
} finally { Deno.exit(+Deno.args[0]); }`;

// The user's words are only ever arguments, never part of a script. The outer shell keeps its own
// remarks, such as "Segmentation fault", out of the program's standard error.
const OUTER = `input=$1 report=$2 deno=$3
shift 3
{ printf 'stack '; ulimit -s; } >>"$report"
exec 9>&2 2>/dev/null
"$@" <"$input"
status=$?
times >>"$report"
[ -z "$deno" ] || exec "$deno" eval --no-config --no-lock '${PRINT_PEAK}' $status >>"$report"
exit $status`;
const INNER = `exec 2>&9 9>&- 3>&-; exec "$@"`;

/** Gives a program a session of its own. Asking Deno for one makes it fork, which is ten times slower. */
export const SETSID: string | undefined = ["/usr/bin/setsid", "/bin/setsid"].find(existsSync);

let found: string[] | undefined;

/** Its command, as a list of one or none. */
function gnuTime(): string[] {
  return found ??= ["time", "gtime"].flatMap((name) => installed(name) ?? [])
    .filter((time) => /GNU time/i.test(versionOf(time))).slice(0, 1);
}

/** Why a program's peak memory cannot be measured on a system, if it cannot. */
export function whyMemoryIsUnknown(os: typeof Deno.build.os = Deno.build.os): string | undefined {
  if (os === "windows") return "gridproof cannot measure it on Windows";
  return gnuTime().length > 0 || installed("deno") ? undefined : "that needs GNU time or Deno";
}

/** A command that starts a script in a new session. Its stack is of that size or else the most allowed, and may still be raised. */
export function inShell(script: string, stackMebibytes: number, args: string[]): string[] {
  const kibibytes = Math.ceil(1024 * stackMebibytes);
  const setStack = `ulimit -S -s ${kibibytes} 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"`;
  return [...SETSID ? [SETSID] : [], "/bin/sh", "-c", `${setStack}\n${script}`, "sh", ...args];
}

/** A command that runs `command` on an input file, and writes its measures to an empty `report`. */
export function wrapped(command: string[], input: string, report: string, stack: number): string[] {
  return inShell(OUTER, stack, [
    ...[input, report, gnuTime().length > 0 ? "" : installed("deno") ?? ""],
    ...gnuTime().flatMap((time) => [time, "-f", "peak %M clock %e", "-a", "-o", report, "--"]),
    ...["/bin/sh", "-c", INNER, STARTER, ...command],
  ]);
}

/**
 * What a report says, which is little if the wrappers were stopped along with the program. It leaves
 * out any process that nobody waited for, so what was `seen` during the run counts too.
 */
export function measuresIn(report: string, seen: Measures, isConfined: boolean): Partial<Measures> {
  const { exitCode, seconds, cpuSeconds, mebibytes } = seen;
  // A busy judge sees the end late. GNU time does not, but it counts only whole hundredths.
  const clock = / clock ([\d.]+)/.exec(report)?.[1];
  const stack = /^stack (\w+)/m.exec(report)?.[1];
  const peak = /^peak (\d+)/m.exec(report)?.[1];
  // The shell's own two times come before its children's.
  const [user, system] = report.matchAll(/(\d+)m([\d.,]+)s/g).drop(2)
    .map(([, minutes, seconds]) => 60 * +minutes + +seconds.replace(",", "."));
  // Unless GNU time is the program's parent, a signal shows only as a shell's status.
  const told = Number(/signal (\d+)/.exec(report)?.[1]);
  const signal = signalNamed(clock && !isConfined ? told : (exitCode ?? 0) - 128);
  return {
    ...stack && { stackMebibytes: stack === "unlimited" ? Infinity : +stack / 1024 },
    ...clock && { seconds: Math.min(seconds, +clock + 0.01) },
    ...peak && { mebibytes: Math.max(+peak / 1024, mebibytes ?? 0) },
    ...system !== undefined && { cpuSeconds: Math.max(user + system, cpuSeconds ?? 0) },
    ...signal && { exitCode: null, signal },
  };
}

export function signalNamed(number: number): string | undefined {
  return SIGNALS.find(([, known]) => known === number)?.[0];
}
