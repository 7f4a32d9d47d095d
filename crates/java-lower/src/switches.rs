//! Switches and patterns.

use ir::{Access, Block, Compare, Storage, Value, Variable};
use itertools::Itertools;
use java_sema::{Constant, Field, Label, Pattern, PatternKind, Switch, Ty, known};

use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names::{self, class_symbol};

impl<'a> Emitter<'a, '_> {
    /// Goes on if `subject`, which is not null, matches; else jumps to `otherwise`.
    pub(crate) fn match_present(&mut self, subject: Typed, pattern: &Pattern, otherwise: Block) {
        let ty = self.env.erasure(pattern.ty);
        if !self.env.is_subtype(subject.ty, ty) {
            let is_match = self.b.is_instance(class_symbol(ty), subject.value);
            self.b.require(is_match, otherwise);
        }
        let components = match &pattern.kind {
            PatternKind::Type(local) => return local.iter().for_each(|&local| self.define(local, subject.value)),
            PatternKind::Record(components) => components,
        };
        for component in components {
            let (accessor, nested) = (&component.accessor, &component.pattern);
            let result = self.b.variable(names::value_type(accessor.result));
            let read = |this: &mut Self| {
                let value = this.invoke(accessor, Some(Typed { ty, ..subject }), &[], true);
                this.b.set(result, value);
            };
            match accessor.member {
                Some(_) => {
                    self.catching(read, |this, cause| this.fail("Checks::accessorThrew(java.lang.Throwable)", &[cause]))
                }
                None => read(self),
            }
            let value = self.b.get(result);
            let value = self.typed(value, accessor.result);
            if let (PatternKind::Type(local), true) = (&nested.kind, nested.is_unconditional) {
                for &local in local.iter() {
                    let value = self.convert(value, component.ty, nested.ty);
                    self.define(local, value);
                }
            } else {
                let is_present = self.is_not_null(value.value);
                self.b.require(is_present, otherwise);
                self.match_present(value, nested, otherwise);
            }
        }
    }

    fn fail(&mut self, thrower: &str, args: &[Value]) {
        self.b.call(names::support(thrower), ir::Ty::Void, args);
        self.b.unreachable();
    }

    pub(crate) fn switch(&mut self, switch: &'a Switch, result: Option<(Variable, Ty)>) {
        let (selector, written) = (self.expr(switch.selector), self.part.body[switch.selector].ty);
        let (blocks, after, unmatched) =
            (switch.cases.iter().map(|_| self.b.new_block()).collect_vec(), self.b.new_block(), self.b.new_block());
        let labels =
            switch.cases.iter().zip(&blocks).flat_map(|(case, &block)| case.labels.iter().map(move |it| (it, block)));
        let labels = labels.collect_vec();
        let find = |wanted: fn(&Label) -> bool| labels.iter().find(|(label, _)| wanted(label)).map(|pair| pair.1);
        let default =
            find(|it| matches!(it, Label::Default)).unwrap_or(if switch.is_exhaustive { unmatched } else { after });
        self.at(self.part.body[switch.selector].range);
        if let Some(null_case) = find(|it| matches!(it, Label::Null)) {
            let is_present = self.is_not_null(selector.value);
            self.b.require(is_present, null_case);
        } else if written.is_reference() {
            match (find(|it| matches!(it, Label::Pattern(_))), written.wrapped()) {
                (Some(_), _) => {}
                (_, Some(prim)) => {
                    self.check_implicit_receiver(selector.value, switch.selector, &format!("{}Value", prim.keyword()))
                }
                _ if written == java_sema::known().string => {
                    self.check_temporary(selector.value, switch.selector, "invoke \"String.hashCode()\"")
                }
                _ => self.check_implicit_receiver(selector.value, switch.selector, "ordinal"),
            }
            self.check_not_null(selector.value);
        }
        if find(|it| matches!(it, Label::Pattern(_))).is_some()
            || !self.jump_by_table(selector, written, &labels, default)
        {
            for (case, &block) in switch.cases.iter().zip(&blocks) {
                for label in case.labels.iter().filter(|it| !matches!(it, Label::Default | Label::Null)) {
                    let next = self.b.new_block();
                    self.match_label(selector, written, label, next);
                    case.guard.into_iter().for_each(|guard| self.require(guard, true, next));
                    self.b.jump(block);
                    self.b.switch_to(next);
                }
            }
            self.b.jump(default);
        }
        self.b.switch_to(unmatched);
        self.fail("Checks::noCaseMatched()", &[]);
        self.with_exit(switch.target, after, None, result, |this| {
            for (case, block) in switch.cases.iter().zip(blocks) {
                this.b.switch_to(block);
                case.body.iter().for_each(|stmt| this.stmt(stmt));
            }
        });
        self.b.switch_to(after);
    }

    fn ordinal(&self, constant: &Field) -> i32 {
        self.env.members(constant.class).enum_constants().position(|it| it.name == constant.name).unwrap_or(0) as i32
    }

    fn ordinal_of(&mut self, value: Value) -> Value {
        self.b.load(Access::field(names::ENUM, "ordinal", Storage::I32), &[value])
    }

    /// Dispatches on a number, an ordinal or a string's hash, if the selector has one.
    fn jump_by_table(&mut self, selector: Typed, written: Ty, labels: &[(&Label, Block)], default: Block) -> bool {
        let is_string = self.env.is_subtype(written, known().string);
        let key = if self.env.unboxed(written).is_some_and(|prim| prim.widens_to(java_sema::Prim::Int)) {
            self.convert(selector, written, Ty::INT)
        } else if is_string {
            let value = self.cast(selector, known().string);
            self.invoke_named(Typed { value, ty: known().string }, "hashCode", &[])
        } else if self.env.is_subtype(written, known().enum_base) {
            let value = self.cast(selector, self.env.erasure(written));
            self.ordinal_of(value)
        } else {
            return false;
        };
        let key_of = |label: &Label| match label {
            Label::Constant(Constant::Int(value)) => Some(*value),
            Label::Constant(Constant::String(units)) => {
                Some(units.iter().fold(0i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into())))
            }
            Label::Enum(constant) => Some(self.ordinal(constant)),
            _ => None,
        };
        let keyed = labels
            .iter()
            .filter_map(|&(label, block)| Some((key_of(label)?, label, block)))
            .sorted_by_key(|it| it.0)
            .collect_vec();
        let groups = keyed.chunk_by(|left, right| left.0 == right.0);
        let cases = groups
            .clone()
            .map(|group| (group[0].0, if is_string { self.b.new_block() } else { group[0].2 }))
            .collect_vec();
        self.b.switch(key, &cases, default);
        for (group, &(_, block)) in groups.zip(&cases).filter(|_| is_string) {
            self.b.switch_to(block);
            for &(_, label, body) in group {
                let next = self.b.new_block();
                self.match_label(selector, written, label, next);
                self.b.jump(body);
                self.b.switch_to(next);
            }
            self.b.jump(default);
        }
        true
    }

    fn match_label(&mut self, selector: Typed, written: Ty, label: &Label, otherwise: Block) {
        let is_match = match label {
            Label::Pattern(pattern) => return self.match_present(selector, pattern, otherwise),
            Label::Constant(text @ Constant::String(_)) => {
                let value = self.b.constant(names::constant(text));
                self.invoke_named(Typed { value, ty: known().string }, "equals", &[selector.value])
            }
            Label::Constant(number) => {
                let value = self.convert(selector, written, Ty::INT);
                self.b.compare_with(Compare::Eq, value, names::constant(number))
            }
            Label::Enum(constant) => {
                let is_of_enum = self.b.is_instance(constant.class.name(), selector.value);
                self.b.require(is_of_enum, otherwise);
                let ordinal = self.ordinal_of(selector.value);
                self.b.compare_with(Compare::Eq, ordinal, self.ordinal(constant))
            }
            Label::Default | Label::Null => return,
        };
        self.b.require(is_match, otherwise);
    }
}
