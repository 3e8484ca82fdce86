import type { work } from "./work.ts";

type Work = typeof work;

/** Work that has gone on this long is cut short when newer work comes. */
const PATIENCE_MS = 400;

/** Calls `work` in a worker. A call that a newer one overtakes never settles. */
export class Remote {
  readonly #script: string;
  #worker: Worker | undefined;
  #busySince: number | undefined;
  #next: (() => void) | undefined;

  constructor(source: string) {
    this.#script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  call<Name extends keyof Work>(
    name: Name,
    ...args: Parameters<Work[Name]>
  ): ReturnType<Work[Name]> {
    return new Promise<unknown>((resolve, reject) => {
      this.#next = () => {
        this.#next = undefined;
        this.#busySince = performance.now();
        const settle = (error: string | undefined, result?: unknown): void => {
          this.#busySince = undefined;
          if (this.#next) this.#next();
          else if (error === undefined) resolve(result);
          else reject(new Error(error));
        };
        this.#worker ??= new Worker(this.#script);
        this.#worker.onmessage = ({ data }) => settle(data.error, data.result);
        this.#worker.onerror = () => settle("The solver could not run in this browser.");
        this.#worker.postMessage({ name, args });
      };
      if (this.#busySince !== undefined && performance.now() - this.#busySince < PATIENCE_MS) {
        return;
      }
      if (this.#busySince !== undefined) this.#worker = void this.#worker?.terminate();
      this.#next();
    }) as ReturnType<Work[Name]>;
  }
}

/** The worker's side. */
export function serve(work: Work): void {
  onmessage = async ({ data: { name, args } }) => {
    try {
      postMessage({
        result: await (work[name as keyof Work] as (...args: unknown[]) => unknown)(...args),
      });
    } catch (error) {
      postMessage({ error: (error as Error).message });
    }
  };
}
