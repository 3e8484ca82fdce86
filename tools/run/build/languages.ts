/**
 * How source files are built and run, with the flags that online judges use. Where several rows
 * take an extension, the first that is installed and compiles the file is used.
 */

export interface Language {
  extensions: string[];
  /** A row with this is only for sources that match it. */
  when?: Pick<RegExp, "test">;
  /** What our copy of the source is called, if not `main` with the first extension. */
  file?: string;
  /** In these, see `PLACEHOLDERS`. For a language that is not compiled, `compile` checks syntax. */
  compile?: string;
  run: string;
  /** Arguments that make the tool say where it is. A version manager's script is slow, and fails in a sandbox. */
  locate?: string;
  /** Whether it is C or C++. */
  isNative?: boolean;
  /** What its fork server must suit, unless it is Python: C or C++, another binary, or the JVM. */
  server?: "c" | "dynamic" | "static" | "java";
  /** Whether it is tried only while the rows before it have had their flags refused. */
  isForOldCompilers?: boolean;
  /** Whether a build follows from the source and its helpers alone, so that it may be kept. */
  readsOnlyCopies?: boolean;
  /** Another way to run it that judges offer, which is tried before a TLE. */
  faster?: Language;
  /** What to install. */
  needs: string;
}

export const PLACEHOLDERS = "{source}, {binary}, {build} (their folder), {folder} (your file's), " +
  "{class}, {stack} (KiB) and {heap} (MiB)";

export const SANITIZE =
  "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

export const ENVIRONMENT = {
  ONLINE_JUDGE: "1",
  // A trace leads from a fault within a library to the user's line.
  ASAN_OPTIONS: "detect_leaks=0:print_legend=0:handle_abort=1",
  UBSAN_OPTIONS: "print_stacktrace=1",
  GO111MODULE: "auto",
  NO_COLOR: "1",
  FORCE_COLOR: undefined,
};

const native = (extensions: string[], needs: string) => (compiler: string): Language => ({
  extensions,
  compile: `${compiler} -O2 -DONLINE_JUDGE -o {binary} {source} -lm`,
  run: "{binary}",
  isNative: true,
  server: "c",
  isForOldCompilers: compiler.endsWith("++2a"),
  needs,
});

const python = (name: string): Language => ({
  extensions: [".py"],
  compile: `${name} -m py_compile {source}`,
  run: `${name} -X int_max_str_digits=0 {source}`,
  locate: '-c "import sys; print(sys.executable, *sys.path, sep=chr(10))"',
  readsOnlyCopies: true,
  needs: name === "pypy3" ? "PyPy 3" : "Python 3",
});

const node = (extensions: string[], file: string): Language => ({
  extensions,
  file,
  compile: "node --check {source}",
  run: "node --stack-size={stack} --max-old-space-size={heap} {source} ONLINE_JUDGE",
  locate: "-p process.execPath",
  readsOnlyCopies: true,
  needs: "Node.js",
});

const deno = (extensions: string[], file: string, when?: RegExp): Language => ({
  extensions,
  when,
  file,
  compile: "deno cache --quiet --no-config --no-lock --sloppy-imports {source}",
  run: "deno run --quiet --no-config --no-lock --sloppy-imports --allow-all " +
    "--v8-flags=--stack-size={stack},--max-old-space-size={heap} {source} ONLINE_JUDGE",
  readsOnlyCopies: true,
  needs: "Deno",
});

const USES_REQUIRE = /^(?![^]*^\s*(import|export)\s)[^]*\brequire\s*\(/m;
const IMPORTS_FROM_PYPY = /^[ \t]*(\w[^#:\n]*; *)?(import|from) [\w., ]*\b(pypyjit|__pypy__)\b/m;
const TRIPLE_QUOTED = /("""|''')[^]*?\1/g;
/** A Python block whose imports may fail, or may never be run. */
const GUARDED =
  /^([ \t]*)(try|except|with.*suppress|if(?!\W*__name__)|elif|else)\b.*(\r?\n(\1[ \t].*|[ \t]*(#.*)?$))*/gm;

/** The command of a program that a problem file names. It gets no argument before its own. */
export function setterCommand(
  words: string[],
  { javaAsserts }: { javaAsserts: boolean },
): string[] {
  return words.filter((word) => word !== "ONLINE_JUDGE")
    .flatMap((word) => javaAsserts && word === "-DONLINE_JUDGE=true" ? [word, "-ea"] : word);
}

export const LANGUAGES: Language[] = [
  ...[...["2b", "2a", "17", "14"].map((year) => `g++ -std=gnu++${year}`), "clang++ -std=gnu++20"]
    .map(native([".cpp", ".cc", ".cxx", ".c++", ".C"], "g++")),
  ...["gcc", "gcc -std=gnu2x", "clang"].map(native([".c"], "gcc")),
  {
    ...python("pypy3"),
    when: {
      test: (text) => IMPORTS_FROM_PYPY.test(text.replace(TRIPLE_QUOTED, "").replace(GUARDED, "")),
    },
  },
  { ...python("python3"), faster: python("pypy3") },
  python("pypy3"),
  python("python"),
  {
    extensions: [".java"],
    file: "{public}.java",
    compile: "javac -encoding UTF-8 -cp {build} -d {build} {source} {helpers}",
    run:
      "java -Xss{stack}k -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp {build} {class}",
    server: "java",
    readsOnlyCopies: true,
    needs: "a JDK",
  },
  ...["2021", "2024"].map((edition): Language => ({
    extensions: [".rs"],
    compile: `rustc --edition ${edition} -O --cfg ONLINE_JUDGE -A warnings -o {binary} {source}`,
    run: "{binary}",
    locate: "--print sysroot",
    server: "dynamic",
    needs: "Rust",
  })),
  {
    extensions: [".go"],
    compile: "go build -o {binary} {source} {helpers}",
    run: "{binary}",
    locate: "env GOROOT",
    server: "static",
    needs: "Go",
  },
  deno([".js", ".mjs"], "main.mjs", /^(?![^]*\brequire\s*\()[^]*\bDeno\./),
  node([".js", ".cjs"], "main.cjs"),
  node([".js", ".mjs"], "main.mjs"),
  deno([".js", ".cjs"], "main.cjs", USES_REQUIRE),
  deno([".js", ".mjs"], "main.mjs", /^(?![^]*\brequire\s*\()/),
  deno([".ts", ".cts"], "main.cts", USES_REQUIRE),
  deno([".ts", ".mts"], "main.mts"),
];

/** By a language's first extension: what a problem file calls it, and a program that does nothing. */
export const BY_EXTENSION: Record<string, { name: string; empty: string }> = {
  ".c": { name: "c", empty: "int main() {}" },
  ".cpp": { name: "cpp", empty: "#include <iostream>\nint main() {}" },
  ".py": { name: "python", empty: "" },
  ".java": { name: "java", empty: "class Main { public static void main(String[] args) {} }" },
  ".rs": { name: "rust", empty: "fn main() {}" },
  ".go": { name: "go", empty: "package main\nfunc main() {}" },
  ".js": { name: "javascript", empty: "" },
  ".ts": { name: "typescript", empty: "" },
};

/** The first extension of a file's language, if it has one. */
export function extensionOf(path: string): string {
  return languagesOf(path)[0]?.extensions[0] ?? "";
}

/** The rows for a file's extension, in any letter case but for `.C`, which is C++. */
export function languagesOf(path: string): Language[] {
  const extension = /\.[^./\\]*$/.exec(path)?.[0] ?? "";
  const key = extension === ".C" ? extension : extension.toLowerCase();
  return LANGUAGES.filter(({ extensions }) => extensions.includes(key));
}

/** A Java source without its comments and strings. */
export function javaCode(source: string): string {
  return source.replace(
    /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g,
    " ",
  );
}

/** A Java source's public class, which names its file, and the class that has `main`. */
export function javaClasses(source: string): { public: string; class: string } {
  const code = javaCode(source);
  const found = { public: "", main: "" };
  const enclosing: string[] = [];
  let declared = "";
  const parts =
    /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;
  for (const [token, isPublic, name] of code.matchAll(parts)) {
    if (name) {
      declared = name;
      if (isPublic && enclosing.length === 0) found.public ||= name;
    } else if (token === "{") enclosing.push(declared);
    else if (token === "}") enclosing.pop();
    else if (!found.main || enclosing.join("$") === (found.public || "Main")) {
      found.main = enclosing.join("$");
    }
  }
  const inPackage = /^\s*package\s+([\w.]+)\s*;/m.exec(code)?.[1];
  return {
    public: found.public || "Main",
    class: (inPackage ? `${inPackage}.` : "") + (found.main || found.public || "Main"),
  };
}
