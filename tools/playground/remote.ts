import type { work } from "./work.ts";

type Work = typeof work;
type Result<Name extends keyof Work> = Awaited<ReturnType<Work[Name]>>;

/** Why a call failed, with the line of the input if that is the cause. */
export interface Fault {
  message: string;
  line?: number;
}

const SOURCE = document.querySelector("script:not([type])")!.textContent!;
const SCRIPT = URL.createObjectURL(new Blob([SOURCE], { type: "text/javascript" }));

/**
 * Calls `work` in a worker. A call that a newer one overtakes never settles. The worker is never
 * ended for it: Chromium's tab has crashed on quick switches that ended a worker as it drew.
 */
export class Remote {
  #worker: Worker | undefined;
  #isBusy = false;
  #next: (() => void) | undefined;

  call<Name extends keyof Work>(
    name: Name,
    ...args: Parameters<Work[Name]>
  ): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      this.#next = () => {
        this.#next = undefined;
        this.#isBusy = true;
        const settle = (fault: Fault | undefined, result?: Result<Name>): void => {
          this.#isBusy = false;
          if (this.#next) this.#next();
          else if (fault) reject(fault);
          else resolve(result!);
        };
        this.#worker ??= new Worker(SCRIPT);
        this.#worker.onmessage = ({ data }) => settle(data.fault, data.result);
        this.#worker.onerror = () =>
          settle({ message: "The solver could not run in this browser." });
        this.#worker.postMessage({ name, args });
      };
      if (!this.#isBusy) this.#next();
    });
  }
}
