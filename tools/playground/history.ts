const MAX_KEPT = 200;

/** A value with undo and redo. */
export class History<Value> {
  #past: Value[] = [];
  #future: Value[] = [];
  #run: unknown;

  constructor(public now: Value) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes that follow each other with the same `run`, as in one stroke, are undone together. */
  set(value: Value, run: unknown = {}): void {
    if (run !== this.#run) this.#past = [...this.#past.slice(-MAX_KEPT), this.now];
    [this.now, this.#run, this.#future] = [value, run, []];
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: Value[], to: Value[]): void {
    if (from.length === 0) return;
    to.push(this.now);
    [this.now, this.#run] = [from.pop()!, undefined];
  }
}
