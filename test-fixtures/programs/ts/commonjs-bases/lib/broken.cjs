const { Broken } = require("./listed.cjs");
class Heir extends Broken {}
exports.Heir = Heir;
