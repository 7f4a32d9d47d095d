// Classes whose bases come through `require`, some of which are not what the exporting module first assigned.
import * as heirs from "./lib/heirs.cjs";

class Unit extends heirs.Square {}
console.log(new Unit(1).describe());
