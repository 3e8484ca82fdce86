/**
 * The host of a problem's WebAssembly kernel: it runs one on a board that has been read, and
 * recalls what one has taken of an input.
 * @module
 */
import { Grid } from "../structures/grid.ts";
import { DECLINED, WINDOW_BYTES } from "./protocol.ts";

/** What a `kernel.wasm` exports. It reads one input at a time, as text in its own memory. */
export interface Kernel {
  /** It grows with the input. */
  memory: { buffer: ArrayBufferLike };
  /** Starts a new input. */
  begin(): void;
  /** Where the window is. */
  windowAddress(): number;
  /** How much text waits at the start of the window. More goes after it. */
  heldBytes(): number;
  /** Takes the lines that so many new bytes complete, 0 at the end, and gives a status. */
  feed(bytes: number): number;
  /** Where the 32-bit answers of the last feed are. */
  answersAddress(): number;
  /** How many they are. */
  answerCount(): number;
  /** How many lines it has taken. */
  linesTaken(): number;
  /** 1 once it has taken the input's last line. */
  isComplete(): number;
  /** Writes a line that it took over the window, and gives its length. An answered one is blank. */
  recall(line: number): number;
}

/** How far a kernel came before the parser took over. @internal */
export interface Handover {
  /** It still holds what it has taken. */
  kernel: Kernel;
  /** Of standard input. */
  bytesRead: number;
  /** How many answers it has given. */
  answered: number;
  /** Answers that could not be written. */
  unwritten: string;
}

const LF = 0x0a;
const MAX_DIGITS = 10;

/** The answers to an input of one board, given as lines of numbers and grids. */
export function runKernel(kernel: Kernel, parts: Iterable<readonly number[] | Grid>): number[] {
  kernel.begin();
  let window = windowOf(kernel);
  let length = 0;
  const makeRoom = (bytes: number): void => {
    if (length + bytes < WINDOW_BYTES) return;
    if (kernel.feed(length) === DECLINED) throw new Error("the kernel declined a valid board");
    window = windowOf(kernel);
    length = 0;
  };
  for (const part of parts) {
    if (part instanceof Grid) {
      for (let row = 1; row <= part.rows; row++) {
        makeRoom(part.columns + 1);
        const first = part.index(row, 1);
        window.set(part.cells.subarray(first, first + part.columns), length);
        length += part.columns;
        window[length++] = LF;
      }
    } else {
      makeRoom((MAX_DIGITS + 1) * part.length);
      const text = part.join(" ");
      for (let at = 0; at < text.length; at++) window[length++] = text.charCodeAt(at);
      window[length++] = LF;
    }
  }
  makeRoom(WINDOW_BYTES);
  return Array.from(
    new Int32Array(kernel.memory.buffer, kernel.answersAddress(), kernel.answerCount()),
  );
}

/** The input so far, for the parser: the lines that the kernel took, and the text that it holds. @internal */
export function* recalled(kernel: Kernel): Generator<Uint8Array> {
  const held = windowOf(kernel).slice(0, kernel.heldBytes());
  const taken = kernel.linesTaken();
  for (let line = 0; line < taken; line++) yield windowOf(kernel).subarray(0, kernel.recall(line));
  yield held;
}

function windowOf(kernel: Kernel): Uint8Array {
  return new Uint8Array(kernel.memory.buffer, kernel.windowAddress(), WINDOW_BYTES);
}
