/**
 * The `portal` command. Run it with `--help` for its input format and flags.
 * @module
 */
import { main } from "@gridproof/grid-core/cli";
import { HELP, read } from "./parse.ts";
import { solve } from "./solve.ts";

await main({
  name: "portal",
  help: HELP,
  read,
  solve,
  explainer: () => import("./explain/explain.ts"),
});
