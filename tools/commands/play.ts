import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { decode, printable, quote } from "@gridproof/grid-core/internal";
import { attempt } from "../attempt.ts";
import { read, ROOT, tryTo } from "../files.ts";
import { MAX_INPUT_BYTES } from "../format/mod.ts";
import { print } from "../output.ts";
import { PAGE_PATH, startingWith } from "../playground/given.ts";
import { digestOf, makeCacheFolder } from "../run/build/cache.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";

const FLAGS = {
  out: { value: "PAGE", help: "write this new file, and open nothing (default: one in the cache)" },
};

export const play: Subcommand<typeof FLAGS> = {
  summary: "draw a board in the browser, watch the answer, and play",
  usage: `Usage: gridproof play [PROBLEM [FILE]] [--out PAGE]

Writes a page that needs no server, with FILE loaded, and prints its path. On a desktop it also
opens it.`,
  flags: FLAGS,

  async run({ out }, words, more) {
    const [name, file, extra] = [...words, ...more];
    refuseExtra(extra);
    if (name !== undefined && !problemNamed(name).solver) {
      throw new InputError(
        "the page cannot run a problem file's reference, so it has only the built-in problems",
      );
    }
    if (file && tryTo("read", file, () => Deno.statSync(file)).size > MAX_INPUT_BYTES) {
      throw new InputError(
        `${quote(file)} is larger than the page's limit of ${MAX_INPUT_BYTES >> 20} MiB`,
      );
    }
    const text = file && decode(read(file));
    // A clone's built page may be older than its sources.
    const page = existsSync(join(ROOT, "tools", "playground", "page.html"))
      ? (await import("../playground/assemble.ts")).assemblePage()
      : decode(read(join(ROOT, PAGE_PATH)));
    // Firefox keeps the last boards for each path, so the same command writes to the same one.
    const kept = `playground-${digestOf(`${name} ${text}`).slice(0, 12)}.html`;
    const path = resolve(out ?? join(attempt(makeCacheFolder) ?? Deno.makeTempDirSync(), kept));
    const html = startingWith(page, { problem: name, text });
    tryTo("write", path, () => Deno.writeTextFileSync(path, html, { createNew: !!out }));
    print(printable(path));
    const hasDesktop = Deno.build.os !== "linux" || Deno.env.has("DISPLAY") ||
      Deno.env.has("WAYLAND_DISPLAY");
    if (!out && hasDesktop && Deno.stdout.isTerminal()) {
      const opener = { darwin: "open", windows: "explorer" }[Deno.build.os as string] ?? "xdg-open";
      // If nothing can open it, the path has been printed.
      spawn(opener, [path], { detached: true, stdio: "ignore" }).on("error", () => {}).unref();
    }
    return 0;
  },
};
