// `util.parseArgs`.

function tokenize(args: string[], options: any): any[] {
  const tokens: any[] = [];
  const longName = (letter: string) => Object.keys(options).find((name) => options[name].short === letter) ?? letter;
  for (let index = 0, isPastOptions = false; index < args.length; index++) {
    const [argument, at] = [args[index], index];
    const option = (name: string, rawName: string, inline: string | undefined) => {
      const takesNext = inline === undefined && options[name]?.type === "string" && index + 1 < args.length;
      const value = takesNext ? args[++index] : inline;
      tokens.push({
        kind: "option",
        name,
        rawName,
        index: at,
        value,
        inlineValue: value === undefined ? undefined : !takesNext,
      });
    };
    if (isPastOptions || argument === "-" || !argument.startsWith("-"))
      tokens.push({ kind: "positional", index, value: argument });
    else if (argument === "--") isPastOptions = tokens.push({ kind: "option-terminator", index }) > 0;
    else if (argument.startsWith("--"))
      option(cutAt(argument, "=")[0].slice(2), cutAt(argument, "=")[0], cutAt(argument, "=")[1]);
    else {
      for (let place = 1; place < argument.length; place++) {
        const takesRest = options[longName(argument[place])]?.type === "string" && place + 1 < argument.length;
        option(longName(argument[place]), `-${argument[place]}`, takesRest ? argument.slice(place + 1) : undefined);
        if (takesRest) break;
      }
    }
  }
  return tokens;
}

function checkOption(token: any, option: any, allowsPositionals: boolean): void {
  if (option === undefined) {
    const hint = `. To specify a positional argument starting with a '-', place it at the end of the command after '--', as in '-- "${token.rawName}"`;
    throw codedError(
      TypeError,
      "ERR_PARSE_ARGS_UNKNOWN_OPTION",
      `Unknown option '${token.rawName}'${allowsPositionals ? hint : ""}`,
    );
  }
  const names = `${option.short === undefined ? "" : `-${option.short}, `}--${token.name}`;
  let problem;
  if (option.type === "string" && token.value === undefined) problem = `Option '${names} <value>' argument missing`;
  else if (option.type === "boolean" && token.value !== undefined)
    problem = `Option '${names}' does not take an argument`;
  else if (token.inlineValue === false && token.value.length > 1 && token.value.startsWith("-"))
    problem = `Option '${token.rawName}' argument is ambiguous.`;
  if (problem !== undefined) throw codedError(TypeError, "ERR_PARSE_ARGS_INVALID_OPTION_VALUE", problem);
}

export function parseArgs(config: any = {}) {
  const { args = process.argv.slice(2), strict = true, allowPositionals = !strict } = config;
  const options = Object.assign(Object.create(null), config.options);
  const result: any = { values: Object.create(null), positionals: [] };
  const tokens = tokenize(args, options);
  for (const token of tokens) {
    if (token.kind === "positional") {
      const problem = `Unexpected argument '${token.value}'. This command does not take positional arguments`;
      if (!allowPositionals) throw codedError(TypeError, "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL", problem);
      result.positionals.push(token.value);
    } else if (token.kind === "option") {
      const isNegated =
        config.allowNegative &&
        token.name.startsWith("no-") &&
        !(token.name in options) &&
        (!strict || options[token.name.slice(3)]?.type === "boolean");
      if (isNegated) token.name = token.name.slice(3);
      if (strict) checkOption(token, options[token.name], allowPositionals);
      const value = token.value ?? !isNegated;
      if (options[token.name]?.multiple) (result.values[token.name] ??= []).push(value);
      else result.values[token.name] = value;
    }
  }
  for (const name of Object.keys(options)) {
    if (options[name].default !== undefined) result.values[name] ??= options[name].default;
  }
  if (config.tokens) result.tokens = tokens;
  return result;
}
