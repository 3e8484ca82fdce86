/**
 * The phrases of constraints, in English, Japanese and Chinese. They are matched in order, against a
 * text with no spaces in which a variable is ‹A[i]›, an index «i» and the length of a string ‖‹S›‖.
 */
import { compare } from "./chains.ts";
import {
  allDistinct,
  coversAll,
  distinctTuples,
  permutation,
  sorted,
  startsWith,
  unequal,
} from "./orders.ts";
import { atLeastOnce, differ, graph, holds, once } from "./places.ts";
import { addOnce, consistsOf, oneOf, type Reading } from "./reading.ts";

/** It gets the groups that took part in the match, or else the whole phrase. */
type Meaning = (reading: Reading, ...groups: string[]) => void;

interface Pattern {
  regex: RegExp;
  /** What takes the place of the phrase. */
  becomes: string;
  means?: Meaning;
  turn?: number;
}

/** Constraints are taken in this order, since each kind needs the one before. */
export const TURNS = { strings: 0, limits: 1, places: 2, pairs: 3 };

const r = String.raw;
const bracketed = (inner: string): string => r`[({](?:NAME|«.»|min|max|[-+*/^.,|‖\d]${inner})+[)}]`;
/** The upper-case words in the phrases. Each may use those below it. */
const PIECES = {
  FORMULAS: "FORMULA(?:,FORMULA)*",
  FORMULA: "-?FACTOR(?:[-+*/^%]?FACTOR)*",
  FACTOR: r`(?:\d+(?:\.\d+)?(?:e\d+)?(?!\d)|«.»|NAME|[|‖]NAME[|‖]|(?:min|max|sum)?BRACKETS)`,
  BRACKETS: bracketed(`|${bracketed(`|${bracketed("")}`)}`),
  ONETOLAST: r`[({]?(\d),(?:\d,)*…,?(\d*NAME(?:-1)?|\d+)[)}]?`,
  SIGMA: r`∑(?:\[[^\]]*\](?:\^(?:\{NAME\}|NAME))?)?`,
  WHICH: "(?:the|each|of|first|second|third|only|next|following|last|test|case|input|NAME)",
  NAME: "‹[^›]*›",
  SUBSCRIPTS: r`\[[^›]*›`,
  SQUARE: "(?:(?:square|cell) (?:represented as|with))",
  SYMBOLS: "SYMBOL(?:(?:,?(?:and|or)|[,、とか和或]|および|及び|または|あるいは)SYMBOL)*",
  SYMBOL: "(?:⟨..⟩|‹.›|«.»|[!-~])",
  LETTERS: "(?:English|Latin)? (?:letter|alphabet|character)s?",
  ATMOST:
    "(?:at most|not? (?:greater|more) than|less than or equal to|(?:does|will) n[o']t exceed)",
  FAULT: "(?:(?:multi-?|multiple|double|parallel) edges|self-?loops)",
  KINDS: r`(?:the)? (?:type)? ((?:(?:first|second|third|\d)(?:,?and|,)?)+) (?:type|kind|format)?s?`,
};

/** Each line is one way to say it. Spaces are only for the eye. */
function regexOf(phrases: string): RegExp {
  let source = phrases.trim().replaceAll("\n", "|");
  for (const [word, piece] of Object.entries(PIECES)) source = source.replaceAll(word, piece);
  return new RegExp(source.replaceAll(" ", ""), "giu");
}

/** The tag of a template that has the phrases. */
type Row = (phrases: TemplateStringsArray) => Pattern;

function rewrite(becomes: string): Row {
  return (phrases) => ({ regex: regexOf(r(phrases)), becomes });
}

function meaning(turn: keyof typeof TURNS, means: Meaning, becomes = "¦"): Row {
  return (phrases) => ({ ...rewrite(becomes)(phrases), means, turn: TURNS[turn] });
}

/** In `chain`, _ is each subject, or its length where strings are spoken of. $1 and $2 are the groups. */
function bounds(chain: string): Row {
  return meaning("limits", (reading, $1, $2) => {
    const bar = /length|string|長さ|文字|长度/.test(reading.text) ? "‖" : "";
    for (const subject of reading.subjects()) {
      const parts: Record<string, string> = { _: bar + subject + bar, $1, $2 };
      compare(reading, chain.replace(/_|\$\d/g, (part) => parts[part]));
    }
  });
}

function ofGraph(key: string): Row {
  return meaning("places", (reading) => graph(reading, { [key]: true }));
}

export function kindsIn(text: string): string[] {
  const ordinals = ["", "first", "second", "third"];
  return text.split(/,?and|,/).map((word) => /\d/.test(word) ? word : `${ordinals.indexOf(word)}`);
}

/** Limits a constraint to some kinds of query. */
export const SCOPE: RegExp = regexOf(r`
  ^(?:in|for) (?:each|an?|all|the)? (?:quer(?:y|ies) (?:of|in))? KINDS (?:of)? (?:quer(?:y|ies))?,
  ^(?:タイプ)? KINDS (?:種類目|番目の形式)? のクエリ (?:において|について|では)`);

export const PATTERNS: Pattern[] = [
  // Ranges of indices.
  rewrite("(1≤$1$3≤$2$4)")`
    for (?:each|every|all) («.»)=1,(?:2,)?…,(NAME)
    (?:各|任意の|全ての|すべての) («.»)=1,(?:2,)?…,(NAME) (?:について|に対して?)`,
  meaning("limits", coversAll, "$&")`
    ‹\w+\[(?:\w;)?(\d)\]› [^…]{0,40} … .? (?:and)? (?:‹[^›]*-1\]›.)? ‹\w+\[(?:\w;)?([^\]]+)\]›`,
  meaning("limits", coversAll, "")`
    \(? (\d) ≤ «.» (?:,«.»|[<≤]«.»(?<=≠.*))* ([≤<](?:\d*NAME|\d+)(?:[-+]\d+)?) ,? \)?`,

  // What adds nothing.
  rewrite("")`
    (?:(?<=≠.*)|(?=.*≠.*≠)) (?:if|for (?:all)?)? \(?«.»≠«.»\)? (?:⇒|ならば?|のとき)?
    (?:for (?:every|all|each)|すべての) \(«.»,«.»\) | (?<=\))に対して
    for (?:each|every|all) «.» (?=,|$)
    (?:各|任意の|全ての|すべての) «.» (?:について|に対して?)
    \(\|(NAME)\| (?:is the length of (?:the string)? \1|は (?:文字列)? \1 の長さ)\)
    \(?inclusive\)? | \((?:‹.›|a)-z\) | space-separated
    (?<=permutation.*) \((?:«?i»?\.e\.|that is,).*\)$
    (?:NAME|\d) (?=(?:distinct|positive|non-negative|space-separated)* (?:integers|个))
    ^all .{0,30} except .{0,30} are integers$
    (?:over|across|in|for|among|from) (?:all|the|NAME)* test cases
    (?:in|for) (?:a single|each|one) (?:input|file|test(?!case))+
    (?:in|for) (?:each|every|all) (?:quer(?:y|ies)|events?) | (?:各|全ての)(?:クエリ|イベント)(?:について|において)
    ^WHICH* (?:lines?|cases?) WHICH* (?:contains?|consists of) (?:a single|one|two|three|four)?
    ^.{0,9}(?:含まれる|全て?の?|すべての|個の) テストケース (?:について|に対する|における|の) 、? (?:それらの)?`,

  // Other words for the same thing.
  rewrite(
    "⟨az⟩,⟨AZ⟩",
  )`(?:an?)? (?:upper|lower)-?case (?:and|or) (?:upper|lower)-?case LETTERS | 英大小文字`,
  rewrite("⟨az⟩")`(?:an?)? (?:English)? lower-?case LETTERS | 英小文字 | 小写(?:英文)?字母`,
  rewrite("⟨AZ⟩")`(?:an?)? (?:English)? upper-?case LETTERS | 英大文字 | 大写(?:英文)?字母`,
  rewrite("⟨$1$3$5$2$4$6⟩")`
    (?:digits from)? (\d) through (\d)
    (?<=is|of|は) (\d),(?:\d,)*…,(?:and|or)? (\d) (?=$|の[いみ]|から)
    (\d) から (\d) (?:まで)? (?:の数字|(?=のみ|から))`,
  rewrite("⟨09⟩")`(?<=of|and|,) digits | 数字`,
  rewrite("length")`length-`,
  rewrite("$1,consistingof0and1")`binary (string NAME (?:of length FORMULA)?)`,
  rewrite("‹$1›")`(?:‹(\w+)SUBSCRIPTS,)+ …,? (?:and)? ‹\1SUBSCRIPTS`,
  rewrite("$1")`(NAME)=\(\1\)`,
  rewrite("sum(‹$1$2›)")`(?:‹(\w+)SUBSCRIPTS\+)+ …\+ ‹\1SUBSCRIPTS | SIGMA ‹(\w+)[^›]*›`,
  rewrite("sum(‖$1$2$3‖)")`
    SIGMA \{?\|(NAME)\|\}?
    the (?:total length|sum of (?:the)? lengths?) of (?:all)? (?:strings)? (NAME)
    (NAME) の長さの (?:総和|合計|和)`,
  rewrite("sum($1$2)")`the (?:total)? sum of (?:all)? (FORMULA) | (FORMULA) の (?:総和|合計|和)`,
  rewrite(
    "$1≤$2$3",
  )`(sumBRACKETS) (?:(?:is)? ATMOST (FORMULA)|は、? (FORMULA) (?:以下|を超えない))`,
  rewrite("‖$1$3$5‖=‖$2$4$6‖")`
    the lengths of (NAME) and (NAME) are equal
    (NAME) and (NAME) have (?:equal|the same) lengths?
    (NAME) (?:の長さ)? と (NAME) の長さは等しい`,
  rewrite("‖$1$3‖=$2$4")`
    the length of (?:the string)? (NAME) (?:is|equals) (FORMULA)$
    (NAME) の長さは (FORMULA) (?:である|に等しい)?$`,
  rewrite("$1∈$2")`^(NAME)=(\d (?:(?:,|or|または)\d)+)$`,
  rewrite("$2=$1;$1≤$2")`^(\d+)=(‹\w+\[1\]›)(?=[<≤])`,
  rewrite("$1containsatleastone")`^there is at least one \(«.»,«.»\) such that (NAME)=`,
  rewrite("permutationof1,…,")`permutations? of (?:size|length)`,
  rewrite("$1∈$2,$3")`(NAME)=(SYMBOL) (?:or|または) \1=(SYMBOL)$`,
  rewrite("($1,$3)≠($2,$4)")`(NAME)≠(NAME) (?:or|または) (NAME)≠(NAME)`,

  // Graphs. § stands for "the graph".
  rewrite("§")`graph G? | ^G(?=is|は) | edges form | グラフ G? | (?:un)?directed | [有無]向`,
  ofGraph("tree")`(?<=§.*) (?:tree|木)`,
  ofGraph("simple")`
    (?<=§.*) (?:simple|単純)
    (?:has|contains|there are)? (?:no|neither) FAULT (?:n?or|and|and no) FAULT
    (?:多重辺[、やと]自己ループ|自己ループ[、やと]多重辺) [をはが] (?:持た|含ま|存在し)?ない`,
  ofGraph("connected")`
    (?<=§.*) (?:connected|連結)
    ^one can travel between (?:any|every) (?:two|pair of) [a-z]+ (?:using|by|via) [a-z]+$
    ^どの.{1,9}間も.{1,30}行き来 (?:(?:することが)?できる|可能) (?:である)?$`,

  // Order, and what must differ.
  meaning("limits", startsWith)`^‹(\w+)\[1\]›=(\d+) (?=;|$)`,
  meaning("limits", sorted, "‹$1$3›")`
    ‹(\w+)SUBSCRIPTS ([<≤>≥]) (?:‹\1SUBSCRIPTS\2)* …\2 (?:‹\1SUBSCRIPTS\2)* ‹\1SUBSCRIPTS
    ‹(\w+)\[i\]› ([<≤>≥]) ‹\3\[i\+1\]›`,
  meaning("limits", unequal)`(‹(\w+)\[i[^›]*›) ≠ (‹\2\[(?:j|i.)[^›]*›)`,
  meaning("limits", distinctTuples)`
    \((NAME(?:,NAME)+)\) ≠ \(((?:‹\w+\[j\]›,?)+)\)
    (?:pairs|triples)? \((NAME(?:,NAME)+)\) are (?:all|pairwise)* (?:distinct|different)
    \((NAME(?:,NAME)+)\) (?:の組)? は (?:全て|すべて|互いに)* 相?異なる`,
  meaning("pairs", differ)`\((NAME),(NAME)\) ≠ \((NAME|\d+),(NAME|\d+)\)`,
  meaning("limits", allDistinct)`distinct | different | 相?異なる | 互不相同 | 两两不同`,
  meaning("limits", permutation)`
    permutations? of (?:the)? (?:integers)? ONETOLAST
    ONETOLAST (?:の順列|[のを]並[べび]替え (?:た|て得られる|によって得られる)? (?:もの|[順数]?列)?)`,
  meaning("limits", ({ sheet }, kind) => addOnce(sheet.rules, `count("${kindsIn(kind)}") >= 1`))`
    ^there (?:is|exists) at least one (?:query|event|operation) (?:of|in) KINDS$
    ^(?:タイプ)? KINDS (?:種類目)? の(?:クエリ|イベント)[がは] (?:少なくとも)? 1[つ個] (?:以上)? 存在する$`,

  // Symbols.
  meaning("places", once)`
    ^there is exactly one SQUARE? (SYMBOL) (?:and (?:exactly)? one SQUARE? (SYMBOL))?$
    ^there is exactly one \(«.»,«.»\) such that NAME=(SYMBOL)$
    ^(?:each of|the character)? (SYMBOLS) (?:exist|occur|appear)s? exactly once (?:in NAME)?$
    ^NAME=(SYMBOL) (?:となる|を満たす) \(«.»,«.»\) [がは] (?:ただ|ちょうど) [1一]つ存在する$
    ^(SYMBOL) (?:のマス)? (?:と (SYMBOL) (?:のマス)?)? は (?:NAMEに)? (?:それぞれ)? ちょうど1[つ個](?:ずつ)?存在する$`,
  meaning("places", holds)`
    ^((?:‹\w+\[[^›]*[;_][^›]*(?<![;[]j)\]› (?:and|[,と=])?)+) (?:=|is|are|は) (not)? (SYMBOL) (では?ない)? (?:である)?$`,
  meaning("places", atLeastOnce)`
    contains? at least one (?:occurrence of)? (SYMBOL)$
    に?は、? (SYMBOL) [がを] (?:少なくとも)? 1[つ個] (?:以上)? 含(?:まれる|む)$`,
  meaning("strings", consistsOf)`
    (?:consist(?:s|ing)? (?:only)? of|(?<=strings?) of) (?:only|the|characters|letters)* (SYMBOLS) (?=$|,|only|(?:with|of|and has|whose) a? length)
    (?<=[は、の,]|それぞれ) (SYMBOLS) (?:のみ)? (?:から[な成][るり]|で構成され(?:る|ている))
    由 (SYMBOLS) [组构]成`,
  meaning("strings", oneOf)`
    (?<=NAME.*) (?:(?:is|are) (?:either|one of)?|∈\{?) (SYMBOLS) \}?$
    (?<=NAME.*) (?<!長さ)は (SYMBOLS) (?:の(?:うち)?(?:いずれ|どちら|どれ)か)? (?:である)?$`,

  // Limits.
  meaning("limits", compare)`FORMULAS (?:[<≤>≥=≠] FORMULAS)+`,
  bounds("$1≤_≤$2")`(?:between|from|(?<=lengths?)) (FORMULA) (?:and|to) (FORMULA)`,
  bounds(
    "$1≤_",
  )`(?:at least|not? less than|greater than or equal to) (FORMULA) | (FORMULA) (?:文字)? 以上`,
  bounds("_≤$1")`(?:ATMOST|不超过) (FORMULA) | (FORMULA) (?:文字)? 以下`,
  bounds("_<$1")`less than (FORMULA) | (FORMULA) 未満`,
  bounds("_=$1")`(?<=lengths?|長さ[はが]?|长度为) (?:exactly)? (FORMULA) | (FORMULA) (?=文字の)`,
  bounds("1≤_")`positive | non-?empty | 正の?(?=整数) | 空でない`,
  bounds("0≤_")`non-?negative | 非負 | 非负`,
  bounds("_%2=0")`even(?!t) | 偶数`,
  bounds("_%2=1")`odd | 奇数`,
  bounds("_%($1)=0")`multiples? of (FORMULA) | (FORMULA) の倍数`,
];

/** What a constraint is about. */
export const SUBJECTS: RegExp = regexOf("NAME (?:(?:,?and|[,、と]|および) NAME)*");

/** All else that may be left of a constraint that was understood. */
export const FILLER: RegExp = regexOf(r`^(?: [¦§,、(){};:]
  all|an?|and|are|both|each|every|given|guaranteed|ha(?:s|ve) a? lengths?|in|is|it is|it's|of|only|pairwise
  satisf(?:y|ies|ying)|such that|that|the|then|whose|with
  (?:character|element|input|integer|length|number|sequence|string|value)s?
  [はがのとでに各]|ある|あり|かつ|全て|すべて|それぞれ|互いに|いずれも|ともに|を満たす
  入力(?:される|に含まれる|中の)?|与えられる|入力される数|数?値|整数|文字列?|長さ|要素
  [的点均为且]|对于|100%的|全部|所有|测试|数据|保证|满足|字符串 )*$`);
