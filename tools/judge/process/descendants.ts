/** Finds a program's descendants in Linux's `/proc`, even those that left its process group. */

/** Every descendant inherits this variable, set to one value for each {@linkcode Descendants}. */
export const MARK = "GRIDPROOF_RUN";

export class Descendants {
  readonly mark: string = crypto.randomUUID();
  /** Processes that were looked at and are not ours. */
  #strangers = new Set<number>();

  /** The processes that are in the session of `leader`, or that carry the mark. */
  of(leader: number): number[] {
    if (Deno.build.os !== "linux") return [];
    const running = [...Deno.readDirSync("/proc")].map(({ name }) => +name).filter((pid) =>
      pid > 0
    );
    const ours = running.filter((pid) => !this.#strangers.has(pid) && this.#isOurs(pid, leader));
    this.#strangers = new Set(running).difference(new Set(ours));
    return ours;
  }

  #isOurs(pid: number, leader: number): boolean {
    const stat = readProc(pid, "stat");
    const [state, , , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return state !== "Z" && (+session === leader || readProc(pid, "environ").includes(this.mark));
  }
}

export function residentMebibytes(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1] ?? 0) / 1024;
}

function readProc(pid: number, file: string): string {
  try {
    return Deno.readTextFileSync(`/proc/${pid}/${file}`);
  } catch {
    return ""; // It has ended, or belongs to another user.
  }
}
