//! Replaces an operation with a cheaper one, where the ranges of its operands allow it.

use ir::{Binary, Compare, Kind, Op, Pos, Ty, Unary, Value};

use super::Ranges;
use crate::passes::interval::Interval;

impl Ranges<'_> {
    pub(super) fn cheapen(&mut self, inst: Value) {
        let ir::Inst { op, ty, args, pos } = self.function[inst].clone();
        let all_within = |within: Interval| {
            args.iter().all(|&arg| self.function[arg].ty.is_int() && self.interval(arg).is_within(within))
        };
        let (are_natural, are_ints) =
            (all_within(Interval { least: 0, most: i64::MAX.into() }), all_within(Interval::of_type(Ty::I32)));
        let is_small_division = ty == Ty::I64
            && matches!(op, Op::Binary(Binary::Div | Binary::Rem))
            && all_within(Interval { least: 0, most: u32::MAX.into() });
        let is_modular_sum = self.is_modular_sum(inst);
        // A remainder is unsigned once it has been narrowed, but the comparison of a modular sum is not.
        let is_narrowed = is_small_division && (are_ints || !is_modular_sum);
        let (op, operand) = match op {
            _ if is_modular_sum && !is_narrowed => {
                let reduced = self.reduce_once(&args, pos);
                return self.replacements.iter_mut().for_each(|replacements| replacements.insert(inst, reduced));
            }
            _ if is_narrowed => {
                let narrow: ir::Args = args
                    .iter()
                    .map(|&arg| self.function.add_inst(Op::Unary(Unary::Convert), Ty::I32, &[arg], pos))
                    .collect();
                let op = if op == Op::Binary(Binary::Div) { Binary::UnsignedDiv } else { Binary::UnsignedRem };
                self.output.extend(&narrow);
                let result = match is_modular_sum {
                    true => self.reduce_once(&narrow, pos),
                    false => self.emit(Op::Binary(op), Ty::I32, &narrow, pos),
                };
                self.function[inst] = ir::Inst { op: Op::Unary(Unary::ZeroExtend), ty, args: [result][..].into(), pos };
                return;
            }
            Op::Binary(Binary::Div) if are_natural => return self.function[inst].op = Op::Binary(Binary::UnsignedDiv),
            Op::Binary(Binary::Rem) if are_natural => return self.function[inst].op = Op::Binary(Binary::UnsignedRem),
            Op::Box(Kind::Whole) if are_ints => (Op::Box(Kind::Int), (Op::Unary(Unary::Convert), Ty::I32)),
            // A number that can leave the range on one side only needs one comparison.
            Op::FitsWhole if args.len() == 1 => {
                let (known, whole) = (self.interval(args[0]), Interval::WHOLE);
                let (compare, limit) = match (known.least >= whole.least, known.most <= whole.most) {
                    (true, _) => (Compare::Le, whole.most),
                    (_, true) => (Compare::Ge, whole.least),
                    _ => return,
                };
                let limit = self.function.constant(limit as i64);
                let test = self.emit(Op::Compare(compare), Ty::Bool, &[args[0], limit], pos);
                return self.replacements.iter_mut().for_each(|replacements| replacements.insert(inst, test));
            }
            // A product that cannot wrap is tested as one number.
            Op::FitsWhole if args.len() == 2 => {
                let exact = Interval::exact(Binary::Mul, self.interval(args[0]), self.interval(args[1]));
                let product = self.products.get(&[args[0], args[1]]).filter(|&product| self.output.contains(product));
                if let Some(&product) =
                    product.filter(|_| exact.is_some_and(|exact| exact.is_within(Interval::of_type(Ty::I64))))
                {
                    self.function[inst].args = [product][..].into();
                    self.cheapen(inst);
                }
                return;
            }
            _ => return,
        };
        let operand = self.emit(operand.0, operand.1, &args, pos);
        self.function[inst] = ir::Inst { op, ty, args: [operand][..].into(), pos };
    }

    /// Whether it is a remainder by a constant that goes into the dividend once at most.
    fn is_modular_sum(&self, inst: Value) -> bool {
        let ir::Inst { op, ty, ref args, .. } = self.function[inst];
        let is_reduced_once = |divisor: i64| {
            let below_twice = Interval { least: 0, most: 2 * i128::from(divisor) - 1 };
            divisor.count_ones() > 1 && self.interval(args[0]).is_within(below_twice)
        };
        ty.is_int()
            && matches!(op, Op::Binary(Binary::Rem | Binary::UnsignedRem))
            && self.function.as_int(args[1]).is_some_and(is_reduced_once)
    }

    /// The first operand, less the second if it is not below that.
    fn reduce_once(&mut self, args: &[Value], pos: Option<Pos>) -> Value {
        let ty = self.function[args[0]].ty;
        let reduced = self.emit(Op::Binary(Binary::Sub), ty, args, pos);
        let is_below = self.emit(Op::Compare(Compare::Lt), Ty::Bool, args, pos);
        self.emit(Op::Select, ty, &[is_below, args[0], reduced], pos)
    }

    /// Adds an instruction before the one that is being visited.
    fn emit(&mut self, op: Op, ty: Ty, args: &[Value], pos: Option<Pos>) -> Value {
        let inst = self.function.add_inst(op, ty, args, pos);
        self.output.push(inst);
        inst
    }
}
