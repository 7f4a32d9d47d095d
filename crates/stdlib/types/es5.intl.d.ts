// ECMA-402, in outline: options are not spelt out, and the rarer services have no types.

declare namespace Intl {
  type LocalesArgument =
    string | Locale | readonly (string | Locale)[] | undefined;

  interface CollatorOptions {
    [option: string]: any;
  }
  interface NumberFormatOptions extends CollatorOptions {}
  interface DateTimeFormatOptions extends CollatorOptions {}

  /** The constructor of a service for some locales. */
  interface Service<Instance> {
    new (locales?: LocalesArgument, options?: CollatorOptions): Instance;
    (locales?: LocalesArgument, options?: CollatorOptions): Instance;
    supportedLocalesOf(
      locales: LocalesArgument,
      options?: CollatorOptions,
    ): string[];
  }

  interface Formatter<Value> {
    format(value?: Value): string;
    formatToParts(value?: Value): { type: string; value: string }[];
    formatRange(start: Value, end: Value): string;
    formatRangeToParts(
      start: Value,
      end: Value,
    ): { type: string; value: string; source: string }[];
    resolvedOptions(): any;
  }

  interface Collator {
    compare(left: string, right: string): number;
    resolvedOptions(): any;
  }
  var Collator: Service<Collator>;

  interface NumberFormat extends Formatter<number | bigint | string> {}
  var NumberFormat: Service<NumberFormat>;

  interface DateTimeFormat extends Formatter<Date | number> {}
  var DateTimeFormat: Service<DateTimeFormat>;

  interface Locale {
    readonly baseName: string;
    [part: string]: any;
  }
  var Locale: new (tag: string | Locale, options?: CollatorOptions) => Locale;

  type PluralRules = any;
  type RelativeTimeFormat = any;
  type RelativeTimeFormatUnit = string;
  type ListFormat = any;
  type DisplayNames = any;
  type Segmenter = any;
  var PluralRules: Service<any>;
  var RelativeTimeFormat: Service<any>;
  var ListFormat: Service<any>;
  var DisplayNames: Service<any>;
  var Segmenter: Service<any>;
  var DurationFormat: Service<any>;

  function getCanonicalLocales(locales?: string | readonly string[]): string[];
  function supportedValuesOf(key: string): string[];
}
