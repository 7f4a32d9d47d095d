// Every field of a date, over the whole range of times.
function fields(date: Date): number[] {
  return [
    date.getUTCFullYear(),
    date.getUTCMonth(),
    date.getUTCDate(),
    date.getUTCDay(),
    date.getUTCHours(),
    date.getUTCMinutes(),
    date.getUTCSeconds(),
    date.getUTCMilliseconds(),
  ];
}

for (const time of [-8.64e15, -8.64e15 + 1, -62167219200001, -1, 0, 951782400000, 4107542399999, 8.64e15 - 1, 8.64e15]) {
  console.log(new Date(time).toISOString(), fields(new Date(time)).join(" "));
}

let hash = 0;
let changed = 0;
for (const step of [86_399_999, 8_639_999_999_987]) {
  for (let count = -1000; count <= 1000; count++) {
    const date = new Date(count * step);
    for (const field of fields(date)) hash = (Math.imul(hash, 31) + field) | 0;
    if (Date.parse(date.toISOString()) !== date.getTime()) changed++;
  }
}
console.log(hash, changed, fields(new Date(NaN)).join(" "));
