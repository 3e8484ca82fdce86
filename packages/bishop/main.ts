/**
 * The `bishop` command. Run it with `--help` for its input format and flags.
 * @module
 */
import { kernelFirst } from "@gridproof/grid-core/kernel-first";
import * as kernel from "./kernel.wasm";

await kernelFirst(kernel, () => import("./command.ts"));
