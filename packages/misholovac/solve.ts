/**
 * Solves the game backwards from the cheese, for 32 places of the cat at a time.
 *
 * Each cell of the mouse has a bitboard of the cats that it is known to beat, with the mouse to
 * move. At first these are the cats further from the cheese, or all of them if the mouse is beside
 * it. A cat is doomed if every move it has leaves it beaten; so a mouse one step away beats that cat
 * too, by taking the step. Repeating this until nothing changes finds exactly the wins: any other
 * cat always has a move that keeps it unbeaten.
 */
import type { Grid } from "@gridproof/grid-core";
import { type Distances, distancesTo, neighbourSteps, UNREACHABLE } from "./explain/distances.ts";
import type { Board } from "./parse.ts";

export function solve({ grid, cheese, mice, cats }: Board): number[] {
  const distances = distancesTo(cheese, grid);
  const { steps } = distances;
  const game = new Game(grid, distances);
  const hopeless = (pair: number): boolean => steps[mice[pair]] === UNREACHABLE;
  // A mouse that is strictly nearer stays ahead all the way, even of a cat that is not on the floor.
  const won = (pair: number): boolean =>
    steps[mice[pair]] < steps[cats[pair]] || !hopeless(pair) && game.beats(mice[pair], cats[pair]);

  let settled = 0;
  for (let outwards = true;; outwards = !outwards) {
    while (settled < mice.length && (hopeless(settled) || won(settled))) settled++;
    if (settled === mice.length || !game.sweep(outwards)) break;
  }
  return Array.from(mice, (_, pair) => +won(pair));
}

/** A mouse is known by its rank in order of distance. Rows of cats are grouped in 32 bands. */
class Game {
  readonly #stride: number;
  readonly #around: number[];
  readonly #steps: Int32Array;
  readonly #cellOfRank: Int32Array;
  readonly #rankOfCell: Int32Array;
  /** A bitboard has the maze's frame, so shifts never carry a bit from one row into another. */
  readonly #rowWords: number;
  readonly #bandWords: number;
  /** The bitboard of cells where a cat can stand. */
  readonly #floor: Int32Array;
  readonly #nowhere: Int32Array;
  /** For each distance from the cheese, the bitboard of cells that are further. */
  readonly #furtherThan: Int32Array[] = [];
  /** For each mouse, the bitboard of cats that it beats. */
  readonly #beaten: Int32Array;
  /** For each mouse, a bit for each band in which it beats more cats than it has passed on. */
  readonly #grownBands: Int32Array;
  /** Triples of a word's place in a bitboard, the doomed cats in it, and its band's bit. */
  readonly #doomed: Int32Array;

  constructor(grid: Grid, { steps, nearestFirst }: Distances) {
    this.#stride = grid.stride;
    this.#around = neighbourSteps(grid);
    this.#steps = steps;
    this.#cellOfRank = nearestFirst;
    this.#rankOfCell = new Int32Array(grid.cells.length).fill(-1);
    this.#rowWords = (grid.columns >> 5) + 1;
    this.#bandWords = Math.ceil(grid.rows / 32) * this.#rowWords;
    const words = (grid.rows + 2) * this.#rowWords + 1;
    this.#floor = new Int32Array(words);
    this.#nowhere = new Int32Array(words);
    this.#beaten = new Int32Array(words * nearestFirst.length);
    this.#grownBands = new Int32Array(nearestFirst.length);
    this.#doomed = new Int32Array(3 * words);

    // From the outside in, so that the floor so far is the cats that are further than this mouse.
    for (let mouse = nearestFirst.length - 1; mouse >= 0; mouse--) {
      const cell = nearestFirst[mouse];
      this.#rankOfCell[cell] = mouse;
      this.#beaten.set(this.#furtherThan[steps[cell]] ??= this.#floor.slice(), mouse * words);
      this.#floor[this.#word(cell)] |= this.#bit(cell);
    }
    for (let mouse = 0; mouse < nearestFirst.length && steps[nearestFirst[mouse]] === 1; mouse++) {
      const cell = nearestFirst[mouse];
      this.#beaten.set(this.#floor, mouse * words);
      this.#beaten[mouse * words + this.#word(cell)] ^= this.#bit(cell);
      this.#grownBands[mouse] = ~0;
    }
  }

  /** Whether the win is known by now. Both are indices of cells. */
  beats(mouse: number, cat: number): boolean {
    const base = this.#rankOfCell[mouse] * this.#floor.length;
    return (this.#beaten[base + this.#word(cat)] & this.#bit(cat)) !== 0;
  }

  /** Passes on what each mouse has gained. False if there was nothing to pass on. */
  sweep(outwards: boolean): boolean {
    const count = this.#cellOfRank.length;
    let worked = false;
    for (let turn = 0; turn < count; turn++) {
      const mouse = outwards ? turn : count - 1 - turn;
      if (this.#grownBands[mouse] === 0) continue;
      this.#passOn(mouse);
      worked = true;
    }
    return worked;
  }

  #passOn(mouse: number): void {
    const length = this.#findDoomed(mouse);
    for (let side = 0; side < 8; side++) {
      const neighbour = this.#rankOfCell[this.#cellOfRank[mouse] + this.#around[side]];
      if (neighbour >= 0) this.#addDoomed(neighbour, length);
    }
  }

  /** Lists the cats near the grown bands that have no unbeaten cell within a step. */
  #findDoomed(mouse: number): number {
    const floor = this.#floor, beaten = this.#beaten, doomed = this.#doomed, row = this.#rowWords;
    const base = mouse * floor.length;
    // Every neighbour beats these from the start.
    const known = this.#furtherThan[this.#steps[this.#cellOfRank[mouse]] + 1] ?? this.#nowhere;
    const grown = this.#grownBands[mouse];
    this.#grownBands[mouse] = 0;
    let length = 0;
    for (let bands = grown | grown << 1 | grown >>> 1; bands !== 0; bands &= bands - 1) {
      const band = bands & -bands;
      const from = row + (31 - Math.clz32(band)) * this.#bandWords;
      const to = Math.min(from + this.#bandWords, floor.length - 1 - row);
      if (from >= to) break;
      // Three words side by side, each the unbeaten cells of a row and the rows above and below.
      let left = 0, middle = 0;
      for (let word = from; word <= to; word++) {
        const right = floor[word - row] ^ beaten[base + word - row] |
          floor[word] ^ beaten[base + word] |
          floor[word + row] ^ beaten[base + word + row];
        const safe = middle | middle << 1 | middle >>> 1 | left >>> 31 | right << 31;
        const cats = floor[word - 1] & ~safe & ~known[word - 1];
        if (cats !== 0 && word > from) {
          doomed[length++] = word - 1;
          doomed[length++] = cats;
          doomed[length++] = band;
        }
        left = middle;
        middle = right;
      }
    }
    return length;
  }

  #addDoomed(mouse: number, length: number): void {
    const beaten = this.#beaten, doomed = this.#doomed;
    const base = mouse * this.#floor.length;
    let grown = 0;
    for (let at = 0; at < length; at += 3) {
      const word = base + doomed[at];
      if ((doomed[at + 1] & ~beaten[word]) === 0) continue;
      beaten[word] |= doomed[at + 1];
      grown |= doomed[at + 2];
    }
    this.#grownBands[mouse] |= grown;
  }

  #word(cell: number): number {
    return (cell / this.#stride | 0) * this.#rowWords + (cell % this.#stride >> 5);
  }

  #bit(cell: number): number {
    return 1 << cell % this.#stride % 32;
  }
}
