/** A name that occurs more than once has a list. */
export interface ParsedUrlQuery extends NodeJS.Dict<string | string[]> {}

export function parse(
  query: string,
  separator?: string,
  equals?: string,
  options?: object,
): ParsedUrlQuery;
export function stringify(
  values?: object,
  separator?: string,
  equals?: string,
  options?: object,
): string;
