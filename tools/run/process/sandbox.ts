/**
 * Confines a program with bubblewrap. It sees the system's toolchains, the paths that it is shown and
 * some small, empty folders. It has no network, and all its processes end when the first one does.
 */
import { spawnSync } from "node:child_process";
import { isAbsolute, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { printable } from "@gridproof/grid-core/internal";
import { isWithin, namesIfAny } from "../../files.ts";
import { MAX_OUTPUT_MIB, type Program, type Run, type Sandbox } from "./runner.ts";

type Mount = [path: string, kind: "empty" | "shown" | "hidden" | "writable"];

export const FOLDER_MIB = 64;
const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"],
  // The rest of /etc may hold passwords.
  ...namesIfAny("/etc").filter((name) => /^(alternatives|ld\.so|java|python|pypy)/.test(name))
    .map((name) => `/etc/${name}`),
];
/** These variables name the folders of the user's libraries. */
const LIBRARY_PATHS = /^(C|C_INCLUDE_|CPLUS_INCLUDE_|(LD_)?LIBRARY_|NODE_|PYTHON)PATH$/;
/** Any other variable may hold a secret. */
const HARMLESS = /^(PATH|HOME|LANG|LC_\w+)$/;
const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"],
  // Nobody would wait for bubblewrap's own first process, so the time and memory would be lost.
  ...["--as-pid-1", "--die-with-parent", "--clearenv", "--proc", "/proc", "--dev", "/dev"],
];
/** It comes first on standard error, so a program cannot pass its own failure off as the sandbox's. */
const STARTED = "sandbox started\n";
/** The first process ignores signals, so a shell takes that place. Its blocks have at least 512 bytes. */
const FIRST_PROCESS = `ulimit -f ${(MAX_OUTPUT_MIB << 20) / 512 + 1}
answer=$1
shift
printf '${STARTED}' >&2
exec 9>&2 2>/dev/null
(exec "$@" 2>&9 9>&-)
status=$?
[ -z "$answer" ] || cat <"./\${answer##*/}" >"$answer"
exit $status`;

/** The same sandbox with some more paths. */
export function widened(sandbox: Sandbox, shown: string[], writable: string[] = []): Sandbox {
  writable = writable.concat(sandbox.writable ?? []);
  return { ...sandbox, shown: sandbox.shown.concat(shown), writable };
}

function variablesLike(names: RegExp): [string, string][] {
  return Object.entries(Deno.env.toObject()).filter(([name]) => names.test(name));
}

export function libraryFolders(): string[] {
  return variablesLike(LIBRARY_PATHS).flatMap(([, value]) => value.split(":")).filter(isAbsolute)
    .map((folder) => resolve(folder));
}

/** The command that starts a program in a sandbox. Its folder `cwd` is empty unless it is shown. */
export function confined(
  { command, env }: Program,
  { shown, hidden, writable = [] }: Sandbox,
  cwd: string,
): string[] {
  const passed = Object.fromEntries([HARMLESS, LIBRARY_PATHS].flatMap(variablesLike));
  const variables = Object.entries({ ...passed, XDG_CACHE_HOME: "/tmp", ...env });
  return [
    "bwrap",
    ...ISOLATION,
    ...mountFlags([
      ...["/tmp", "/dev/shm", cwd].map((path): Mount => [path, "empty"]),
      ...[...SYSTEM, ...libraryFolders(), ...shown].map((path): Mount => [path, "shown"]),
      ...hidden.map((path): Mount => [path, "hidden"]),
      ...writable.map((path): Mount => [path, "writable"]),
    ]),
    ...["/", "/dev", "/proc"].flatMap((path) => ["--remount-ro", path]),
    ...variables.flatMap(([name, value]) => value === undefined ? [] : ["--setenv", name, value]),
    ...["--chdir", cwd, "--", ...command],
  ];
}

/** A program that is no fork server must not be the first process. Its file of the name of `answer` is copied there. */
export function underShell(program: Program, answer = ""): Program {
  const command = ["/bin/sh", "-c", FIRST_PROCESS, "sh", answer, ...program.command];
  return { ...program, command };
}

/** The program's own part of such a run. It throws if the sandbox did not start. */
export function ownRun(run: Run): Run {
  if (!run.stopped && !run.stderrStart.startsWith(STARTED)) {
    throw new InputError(`the sandbox failed: ${printable(run.stderr.trim())}`);
  }
  const own = (text: string): string => text.replace(STARTED, "");
  return { ...run, stderr: own(run.stderr), stderrStart: own(run.stderrStart) };
}

/** A deeper path outranks those above it, and of equal paths the later one does. */
function mountFlags(mounts: Mount[]): string[] {
  const made: Mount[] = [];
  for (const [path, kind] of mounts.sort(([one], [other]) => one.length - other.length)) {
    const isSeen = made.findLast(([above]) => isWithin(path, above))?.[1] === "shown";
    if (kind !== (isSeen ? "shown" : "hidden")) made.push([path, kind]);
  }
  return made.flatMap(([path, kind]) =>
    kind === "shown" || kind === "writable"
      ? [kind === "shown" ? "--ro-bind-try" : "--bind", path, path]
      : ["--size", `${FOLDER_MIB << 20}`, "--tmpfs", path]
  );
}

/** Why no sandbox can be started here, if none can. */
export function whyNoSandbox(): string | undefined {
  if (Deno.build.os !== "linux") return "it needs Linux";
  const [name, ...args] = confined({ command: ["true"] }, { shown: [], hidden: [] }, "/tmp");
  const { status, stderr, error } = spawnSync(name, args, { encoding: "utf8" });
  return status === 0 ? undefined : error ? "bubblewrap is not installed" : stderr.trim();
}
