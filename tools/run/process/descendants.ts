/** Finds a program's descendants in Linux's `/proc`, even those that left its process group. */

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
    const all: Record<string, string> = {
      ...inherited ??= Deno.env.toObject(),
      [MARK]: this.#mark,
    };
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) delete all[name];
      else all[name] = value;
    }
    return all;
  }

  /** The processes that are in the leader's session, or that carry the mark. */
  running(): number[] {
    const running = numbersIn("/proc");
    const ours = running.filter((pid) => !this.#strangers.has(pid) && this.#isOurs(pid));
    this.#strangers = new Set(running).difference(new Set(ours));
    return ours;
  }

  /** Kills them all. The number of a leader that `hasEnded` may be another's by now. */
  kill({ hasEnded = false } = {}): void {
    if (this.leader === undefined) return;
    kill(Deno.build.os === "windows" ? this.leader : -this.leader);
    if (!hasEnded) kill(this.leader);
    this.killFollowers();
    this.leader = undefined;
  }

  /** Kills all but the leader, and says how many they were. */
  killFollowers(): number {
    // One that is killed may have forked meanwhile, so look again until none is new.
    const killed = new Set<number>();
    for (let before = -1; before < killed.size;) {
      before = killed.size;
      for (const pid of this.running().filter((pid) => pid !== this.leader)) {
        kill(pid);
        killed.add(pid);
      }
    }
    return killed.size;
  }

  #isOurs(pid: number): boolean {
    const [state, , , session] = statOf(pid);
    return state !== "Z" &&
      (+session === this.leader || readProc(pid, "environ").includes(this.#mark));
  }
}

/** Its resident memory now, and at its peak. */
export function residentMebibytes(pid: number): { now: number; peak: number } {
  const status = readProc(pid, "status");
  const [now, peak] = [/^VmRSS:\s*(\d+)/m, /^VmHWM:\s*(\d+)/m].map((field) =>
    Number(field.exec(status)?.[1] ?? 0) / 1024
  );
  return { now, peak };
}

/** Its own time on a processor, and that of the children that it has waited for. */
export function cpuSeconds(pid: number): number {
  return statOf(pid).slice(11, 15).reduce((sum, ticks) => sum + +ticks, 0) / TICKS_A_SECOND;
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

function numbersIn(folder: string): number[] {
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => +name).filter((number) => number > 0);
  } catch {
    return []; // It has ended, or this is not Linux.
  }
}

function readProc(pid: number, file: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${pid}/${file}`);
  } catch {
    return ""; // It has ended, or belongs to another user.
  }
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
