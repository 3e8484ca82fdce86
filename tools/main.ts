/**
 * The `gridproof` command. Run it with `--help` for its subcommands.
 * @module
 */
import { statusOf } from "./commands/dispatch.ts";

Deno.exit(await statusOf(Deno.args));
