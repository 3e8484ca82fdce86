/** Characters as LaTeX's core, amsmath and amssymb write them, in either font encoding. */

const MATH_SYMBOLS: Record<string, string> = Object.fromEntries(
  `≤le ≥ge ⩽leqslant ⩾geqslant ≦leqq ≧geqq ≠ne ≈approx ≡equiv ∼sim ≅cong ≪ll ≫gg ×times ÷div ±pm ∓mp
  ·cdot ⋅cdot ∗ast ∘circ ⊕oplus ⊗otimes ∞infty √surd ∑sum ∏prod ∫int ∂partial ∈in ∉notin ∋ni
  ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∪cup ∩cap ∅emptyset ∖setminus ∀forall ∃exists ¬neg ∧wedge ∨vee
  ←leftarrow →rightarrow ↑uparrow ↓downarrow ↔leftrightarrow ↕updownarrow ↖nwarrow ↗nearrow ↘searrow
  ↙swarrow ⇐Leftarrow ⇒Rightarrow ⇔Leftrightarrow ↦mapsto ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⟨langle
  ⟩rangle ∣mid ∤nmid ∥parallel ⊥perp ∠angle …ldots ⋯cdots ⋮vdots ⋱ddots □square ■blacksquare
  △triangle ▲blacktriangle ○bigcirc ●bullet ★bigstar ✓checkmark ♠spadesuit ♣clubsuit ♥heartsuit
  ♦diamondsuit ℓell αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa
  λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta
  ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ℕmathbb{N} ℤmathbb{Z} ℚmathbb{Q} ℝmathbb{R}`
    .split(/\s+/).map((entry) => [entry[0], `\\${entry.slice(1)}`])
    .concat([["−", "-"], ["′", "{}'"], ["°", "{}^\\circ"]]),
);

const IN_TEXT: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  // The text one is an accent, high above the line.
  "~": "\\ensuremath{\\sim}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  // Only the typewriter font is sure to have a straight one.
  '"': "\\texttt{\\symbol{34}}",
  "\u00a0": "~",
};

const RAISED = /[⁰¹²³⁴-⁻ⁿⁱ]+/g;
const LOWERED = /[₀-₋ₐ-ₜᵢⱼ]+/g;

/** What pdflatex stops at, unless the judge loads more fonts. */
export const LACKING: RegExp = /[^\n -~¡-ž‘’“”–—…•€™†‰]|[«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų]/gu;

/** Without what is invisible, and with wide punctuation and odd spaces made ordinary. */
function ordinary(text: string): string {
  return text.normalize("NFC").replace(/[\u200b-\u200d\u2060\ufeff]|\ufe0f/g, "")
    .replace(/[\t\u2000-\u200a\u202f\u3000]/g, " ").replace(/[‐‑]/g, "-")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}

function withSymbols(tex: string): string {
  const named = (sign: string): string =>
    MATH_SYMBOLS[sign] ? `\\ensuremath{${MATH_SYMBOLS[sign]}}` : sign;
  const plain = (digits: string): string => digits.normalize("NFKC").replaceAll("−", "-");
  return tex.replace(RAISED, (digits) => `\\ensuremath{^{${plain(digits)}}}`)
    .replace(LOWERED, (digits) => `\\ensuremath{_{${plain(digits)}}}`)
    .replace(/[^ -~]/g, named);
}

export function escapeText(text: string): string {
  return withSymbols(
    ordinary(text).replace(/\s*\n\s*/g, "\n").replace(
      // The last three would join their neighbours in a ligature.
      /[\\^~<>|`"\u00a0#$%&_{}]|([-,'])(?=\1)/g,
      (sign, joins) => joins ? `${sign}{}` : IN_TEXT[sign] ?? `\\${sign}`,
    ),
  );
}

/** For the typewriter font, where every character and space must show as typed. */
export function escapeCode(text: string): string {
  return withSymbols(
    ordinary(text).replace(/[\\^~"_{}`'#$%&\s]|([-,<>])(?=\1)/g, (sign, joins) => {
      if (joins) return `${sign}{}`;
      if (/\s/.test(sign)) return "\\ ";
      if (/[#$%&]/.test(sign)) return `\\${sign}`;
      if (sign === "'") return "\\textquotesingle{}";
      return sign === "`" ? IN_TEXT[sign] : `\\symbol{${sign.charCodeAt(0)}}`;
    }),
  );
}

export function escapeMath(tex: string): string {
  return withSymbols(
    ordinary(tex).replace(/[À-ÖØ-öø-ž‘’“”–—]/g, "\\text{$&}")
      // One character can be an argument, but what stands for it needs braces.
      .replace(/(?<=[\^_] ?)[^ -~]|[\p{sc=Greek}ℓℕℤℚℝ]/gu, "{$&}"),
  );
}
