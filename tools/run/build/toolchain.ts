/** Finds compilers and interpreters, and gives C and C++ what they lack on this machine. */
import { spawnSync } from "node:child_process";
import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { isFile, namesIfAny } from "../../files.ts";
import { wordsOf } from "./command.ts";

/** The most that macOS gives, and all that a 32-bit Windows program can spare. */
const MAX_LINKED_STACK_MIB = 512;
const INSTALLED = /^(bin|lib(64|exec)?|include|conf|pyvenv\.cfg|\w+-\w+-linux-gnu)$/;

/** A tool's path, if it is there. Deno is always there unless we are a standalone binary. */
export function installed(tool: string): string | undefined {
  if (tool === "deno" && !Deno.build.standalone) return Deno.execPath();
  return (/[\\/]/.test(tool) ? ["."] : pathFolders())
    .flatMap((folder) => [resolve(folder, tool), resolve(folder, `${tool}.exe`)]).find(isFile);
}

/** The same, but for GCC itself where there is one. A Mac's `g++` is clang, and Homebrew's is `g++-15`. */
export function installedPreferringGcc(tool: string): string | undefined {
  const plain = installed(tool);
  if (tool !== "g++" && tool !== "gcc") return plain;
  if (plain && !/clang/.test(versionOf(plain))) return plain;
  const versions = pathFolders().flatMap(namesIfAny).flatMap((name) =>
    name.startsWith(`${tool}-`) && +name.slice(tool.length + 1) || []
  );
  return installed(`${tool}-${Math.max(...versions)}`) ?? plain;
}

/** A compiler or an interpreter, and the files and folders that it needs. */
type Tool = { path: string; needs: string[] };

const located = new Map<string, Tool>();

/** The tool behind a version manager's script. Given the arguments `asking`, it prints its path or its installation's, and then any more that it needs. */
export function locate(script: string, asking?: string): Tool {
  return located.getOrInsertComputed(`${script} ${asking}`, () => {
    const said = asking && spawnSync(script, wordsOf(asking), { encoding: "utf8", cwd: tmpdir() });
    const printed = (said && said.stdout || "").split(/\r?\n/).filter(isAbsolute);
    const [first = script] = printed;
    const path = [first, join(first, "bin", basename(script))].find(isFile) ?? script;
    return { path, needs: [...printed, ...linksFrom(path).flatMap(installationOf)] };
  });
}

/** A path, each link that it leads through, and the file at the end. */
function linksFrom(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [path, realpathSync(path)];
  return [path, ...linksFrom(resolve(realpathSync(dirname(path)), readlinkSync(path)))];
}

/** Not all that lies beside a folder `bin`, which may be in someone's home. */
function installationOf(tool: string): string[] {
  if (basename(dirname(tool)) !== "bin") return [tool];
  const root = resolve(tool, "../..");
  return namesIfAny(root).filter((name) => INSTALLED.test(name)).map((name) => join(root, name));
}

/** What a tool says of itself. */
export function versionOf(tool: string): string {
  const { stdout, stderr } = spawnSync(tool, ["--version"], { encoding: "utf8" });
  return `${stdout}${stderr}`;
}

function pathFolders(): string[] {
  return Deno.env.get("PATH")?.split(delimiter) ?? [];
}

/** The flags for C and C++ on a system, and the stack if they set it: only Linux can do so later. */
export function nativeFlags(
  { os, arch }: Pick<typeof Deno.build, "os" | "arch">,
  mebibytes: number,
): { flags: string[]; stackMebibytes?: number } {
  const processor = arch === "x86_64" ? ["-march=native"] : [];
  const stackMebibytes = Math.min(Math.max(8, Math.floor(mebibytes)), MAX_LINKED_STACK_MIB);
  const bytes = `0x${(stackMebibytes << 20).toString(16)}`;
  if (os === "darwin") return { flags: [...processor, `-Wl,-stack_size,${bytes}`], stackMebibytes };
  // Without FOR_LINUX, testlib demands CRLF.
  if (os === "windows") {
    return { flags: [...processor, "-DFOR_LINUX", `-Wl,--stack,${bytes}`], stackMebibytes };
  }
  return { flags: processor };
}

const STANDARD_HEADERS = `algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat
  charconv chrono cinttypes climits clocale cmath compare complex concepts condition_variable csetjmp
  csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception expected
  flat_map flat_set format forward_list fstream functional future initializer_list iomanip ios iosfwd
  iostream istream iterator limits list locale map memory mutex new numbers numeric optional ostream
  print queue random ranges ratio regex scoped_allocator set span sstream stack stdexcept streambuf
  string string_view system_error thread tuple type_traits typeindex typeinfo unordered_map
  unordered_set utility valarray variant vector`.split(/\s+/);

/** What stands in for GCC's `<bits/stdc++.h>`, with the two of its private functions that contestants use. */
export const ALL_OF_STD = `#pragma once
${
  STANDARD_HEADERS.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif`).join(
    "\n",
  )
}
#define __gcd __gridproof_gcd
#define __lg __gridproof_lg
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
`;
