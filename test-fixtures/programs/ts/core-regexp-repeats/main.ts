// Repeats of what can be empty, beside lookarounds, back references, case folding and sets of strings.
const cases: [string, string, string][] = [
  ["((b?)+)+x", "", "bbab"],
  ["(?=b)((b?)+)+x", "", "bbabx"],
  ["((a*)*)*\\2c", "", "aaac"],
  ["(?<=(a*)+)b", "", "aab"],
  ["(?<!(?:a|)+b)c", "", "abc c"],
  ["(?<=\\1(a))b", "", "ab aab"],
  ["(?:(a)|(b)|)*?c", "", "abc"],
  ["(z)((a+)?(b+)?(c))*", "", "zaacbbbcac"],
  ["(?:(?<x>a)|(?<x>b))+\\k<x>", "", "abb"],
  ["(a?){3,}\\1$", "", "aa"],
  ["(?!(a))\\1b", "", "ab"],
  ["(s)\\1+", "i", "sS\u017f"],
  ["(s)\\1+", "iu", "sS\u017f"],
  ["\\b(?:.?)+?\\b!", "su", "a\n\u{1f600}b!"],
  ["(?<=^.)(?:\\p{L}?)+", "u", "\u{1f600}\u00e9t\u00e9"],
  ["(?:[\\q{ab|a|}]+)+c", "v", "abac"],
  ["(?<=[[\\q{ab}]x])c[[\\p{RGI_Emoji}]]", "v", "bc abc\u{1f1f3}\u{1f1f4}"],
  ["[\\u017f]|[^s][^\u017f]k", "i", "sSk-SK"],
  ["(?<\\u0061\\u{62}>x)\\k<a\\u0062>", "", "xyxx"],
  ["(?i:a)(?:b*)+", "", "AbB"],
];
for (const [pattern, flags, text] of cases) {
  const found = new RegExp(pattern, flags).exec(text);
  console.log(JSON.stringify([pattern, found?.index, found]));
}
