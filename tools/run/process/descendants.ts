/** Finds a program's descendants in Linux's `/proc`, even those that left its process group. */
import { attempt } from "../../attempt.ts";

/** Every descendant inherits this variable, set to one value for each {@linkcode Descendants}. */
const MARK = "GRIDPROOF_RUN";

const TICKS_A_SECOND = 100;

/** Reading it is slow. */
let inherited: Record<string, string> | undefined;

export class Descendants {
  /** The first process, which leads a session, until it is killed. */
  leader: number | undefined;
  readonly #mark = crypto.randomUUID();
  /** Processes that were looked at and are not ours. */
  #strangers = new Set<number>();

  /** What to start the leader with. A change to `undefined` removes a variable. */
  environment(changes: Record<string, string | undefined> = {}): Record<string, string> {
    const all = { ...inherited ??= Deno.env.toObject(), [MARK]: this.#mark, ...changes };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  }

  /** The processes that are in the leader's session or carry the mark, and their descendants. */
  running(): number[] {
    const running = numbersIn("/proc");
    const ours = running.filter((pid) => this.#isOurs(pid));
    this.#strangers = new Set(running).difference(new Set(ours));
    return ours;
  }

  /** Kills them all. The number of a leader that `hasEnded` may be another's by now. */
  kill({ hasEnded = false } = {}): void {
    if (this.leader === undefined) return;
    kill(Deno.build.os === "windows" ? this.leader : -this.leader);
    if (!hasEnded) kill(this.leader);
    // One that is killed may have forked meanwhile, so look again until none is new.
    const killed = new Set<number>();
    for (let before = -1; before < killed.size;) {
      before = killed.size;
      for (const pid of this.running()) {
        kill(pid);
        killed.add(pid);
      }
    }
    this.leader = undefined;
  }

  #isOurs(pid: number): boolean {
    if (pid <= 1 || this.#strangers.has(pid)) return false;
    const [state, parent = 0, , session] = statOf(pid);
    // In a sandbox an orphan gets the first process for its parent, so none can leave the family.
    return state !== "Z" && (+session === this.leader ||
      readProc(pid, "environ").includes(this.#mark) || this.#isOurs(+parent));
  }
}

/** Its memory in MiB, now and at its peak. Its time includes the children that it has waited for. */
export function usageOf(pid: number): { resident: number; peak: number; cpuSeconds: number } {
  const status = readProc(pid, "status");
  const [resident, peak] = [/^VmRSS:\s*(\d+)/m, /^VmHWM:\s*(\d+)/m].map((field) =>
    Number(field.exec(status)?.[1] ?? 0) / 1024
  );
  const ticks = statOf(pid).slice(11, 15).reduce((sum, some) => sum + +some, 0);
  return { resident, peak, cpuSeconds: ticks / TICKS_A_SECOND };
}

/** The longest that one of its threads has been ready to run while others had the processors. */
export function secondsKeptWaiting(pid: number): number {
  const waits = numbersIn(`/proc/${pid}/task`).map((task) =>
    Number(readProc(pid, `task/${task}/schedstat`).split(" ")[1] ?? 0)
  );
  return Math.max(0, ...waits) / 1e9;
}

/** The fields after the program's name. */
function statOf(pid: number): string[] {
  const stat = readProc(pid, "stat");
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

/** None if the process has ended, or this is not Linux. */
function numbersIn(folder: string): number[] {
  const entries = attempt(() => [...Deno.readDirSync(folder)]) ?? [];
  return entries.map(({ name }) => +name).filter((number) => number > 0);
}

/** Empty if the process has ended, or belongs to another user. */
function readProc(pid: number, file: string): string {
  return attempt(() => Deno.readTextFileSync(`/proc/${pid}/${file}`)) ?? "";
}

function kill(pid: number): void {
  attempt(() => Deno.kill(pid, "SIGKILL"));
}
