/**
 * The `misholovac` command. Run it with `--help` for its input format and flags.
 * @module
 */
import { express } from "@gridproof/grid-core/express";
import * as kernel from "./kernel.wasm";

await express(kernel, () => import("./command.ts"));
