/** C++11 for judges that read a checker's verdict as testlib gives it: by its first words, and its exit status. */
import type { Comparison } from "../problem/compare.ts";
import type { CheckerStyle } from "../problem/file/checker.ts";

/** Goes before a checker that only sets its exit status. It needs Linux and glibc, as those judges have. */
export function adapterFor(style: CheckerStyle): string {
  const asKattis = String.raw`
  // The checker wants INPUT ANSWER FOLDER, with the output on standard input.
  if (!freopen(args[2], "r", stdin)) _Exit(3);
  args[2] = args[3];
  args[3] = const_cast<char *>("./");`;
  return String
    .raw`// Added by gridproof: it puts the exit status of the checker below into testlib's words.
#include <stdio.h>
#include <stdlib.h>

namespace gridproof {
// Declared by hand, since unistd.h takes names that the checker may use.
int copy(int) __asm__("dup");
int copyTo(int, int) __asm__("dup2");
int makePipe(int *, int) __asm__("pipe2");
long readFrom(int, void *, size_t) __asm__("read");
const int NEVER_WAITS = 04000;
int held[2], errors;

// A failed assertion rejects the output.
void rejects() __asm__("__assert_fail");
void rejects() { exit(1); }

void end(int status, void *) {
  char said[200] = "";
  fflush(NULL);
  readFrom(held[0], said, sizeof said - 1);
  bool isRight = status == 0 || status == 42, isWrong = status == 1 || status == 2 || status == 43;
  dprintf(errors, "%s %s\n", isRight ? "ok" : isWrong ? "wrong answer" : "FAIL", said);
  _Exit(isRight ? 0 : isWrong ? 1 : 3);
}

__attribute__((constructor(101))) void start(int, char **args) {
  // What the checker says is held back, since the verdict must come first.
  errors = copy(2);
  if (makePipe(held, NEVER_WAITS) != 0) _Exit(3);
  copyTo(held[1], 1);
  copyTo(held[1], 2);
  on_exit(end, NULL);${style === "kattis" ? asKattis : ""}
}
}

`;
}

/** A checker that compares word by word, exactly as ../problem/compare.ts does. */
export function comparingChecker({ tolerance, ignoresCase = false }: Comparison): string {
  return String.raw`// Written by gridproof. Run as: checker INPUT OUTPUT ANSWER.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

const bool IGNORES_CASE = ${ignoresCase};
// The absolute or relative error that a number may have. If it is empty, numbers are words.
const std::string TOLERANCE = "${tolerance ?? ""}";

// It stands for sign * digits * 10^exponent.
struct Real {
  long long sign;
  std::string digits;
  int exponent;
};

std::string digitsAt(const std::string &word, size_t &at) {
  size_t start = at;
  at = std::min(word.size(), word.find_first_not_of("0123456789", at));
  return word.substr(start, at - start);
}

int signAt(const std::string &word, size_t &at) {
  return word[at] != '-' && word[at] != '+' ? 1 : word[at++] == '-' ? -1 : 1;
}

bool parse(const std::string &word, Real &real) {
  size_t at = 0;
  real.sign = signAt(word, at);
  real.digits = digitsAt(word, at);
  std::string fraction = word[at] == '.' ? digitsAt(word, ++at) : "";
  real.digits += fraction;
  real.exponent = -int(fraction.size());
  if (word[at] == 'e' || word[at] == 'E') {
    int sign = signAt(word, ++at);
    std::string digits = digitsAt(word, at);
    if (digits.empty() || std::strtod(digits.c_str(), NULL) > 9999) return false;
    real.exponent += sign * std::atoi(digits.c_str());
  }
  return at == word.size() && at <= 10000 && !real.digits.empty();
}

// Whether a sum is below zero. It is worked out exactly, and a sign may be any factor under 1e17.
bool isNegative(const std::vector<Real> &terms) {
  int least = 0, most = 0;
  for (const Real &term : terms) {
    least = std::min(least, term.exponent);
    most = std::max(most, term.exponent + int(term.digits.size()));
  }
  std::vector<long long> places(most - least);
  for (const Real &term : terms) {
    size_t place = term.exponent - least + term.digits.size();
    for (char digit : term.digits) places[--place] += term.sign * (digit - '0');
  }
  long long carry = 0;
  for (long long place : places) carry = (carry + place) / 10 - ((carry + place) % 10 < 0);
  return carry < 0;
}

Real negated(Real real) {
  real.sign = -real.sign;
  return real;
}

bool isClose(const std::string &right, const std::string &word) {
  Real wanted, given, tolerance;
  if (!parse(TOLERANCE, tolerance) || !parse(right, wanted) || !parse(word, given)) return false;
  Real relative = {std::atoll(tolerance.digits.c_str()), wanted.digits, wanted.exponent + tolerance.exponent};
  for (const Real &allowed : {tolerance, relative}) {
    if (!isNegative({allowed, wanted, negated(given)}) && !isNegative({allowed, negated(wanted), given})) return true;
  }
  return false;
}

std::string lowered(std::string word) {
  for (char &letter : word) if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  return word;
}

int main(int count, char **args) {
  if (count < 4) return 3;
  std::ifstream output(args[2]), answer(args[3]);
  for (long long number = 1;; number++) {
    std::string right, word;
    answer >> right;
    output >> word;
    if (right.empty() && word.empty()) break;
    if (right == word || (IGNORES_CASE && lowered(right) == lowered(word)) || isClose(right, word)) continue;
    std::fprintf(stderr, "wrong answer word %lld differs\n", number);
    return 1;
  }
  std::fprintf(stderr, "ok every word is right\n");
}
`;
}
