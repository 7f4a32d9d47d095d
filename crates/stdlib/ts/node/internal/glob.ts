// Glob patterns, with `*`, `**`, `?`, classes and braces.

/** The patterns that one with `{a,b}` stands for. */
export function expandBraces(pattern: string): string[] {
  const group = /\{([^{}]*,[^{}]*)\}/.exec(pattern);
  if (group === null) return [pattern];
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return group[1].split(",").flatMap((choice) => expandBraces(before + choice + after));
}

const VISIBLE_NAME = "(?!\\.)[^/]+";

function translateName(part: string): string {
  const translated = part.replace(/\[!?[^\]]+\]|[^\w]/g, (token) => {
    if (token.length > 1) return token.replace("[!", "[^");
    return token === "*" ? "[^/]*" : token === "?" ? "[^/]" : `\\${token}`;
  });
  return /^[*?[]/.test(part) ? `(?![./]|$)${translated}` : translated;
}

export function matchesGlob(path: string, glob: string): boolean {
  const translate = (part: string, index: number, parts: string[]) => {
    const isLast = index === parts.length - 1;
    if (part === "**") return `(?:${VISIBLE_NAME}/)*${isLast ? `(?:${VISIBLE_NAME})?` : ""}`;
    return translateName(part) + (isLast ? "" : "/");
  };
  return expandBraces(glob).some((pattern) => new RegExp(`^${pattern.split("/").map(translate).join("")}$`).test(path));
}
