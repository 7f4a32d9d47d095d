//! The uses of `invokedynamic` that `javac` writes for lambdas, string concatenation, records and pattern switches.

use classfile::{Dispatch, Operand, Reference};
use ir::{Access, Constant, Item, Order, Value};
use itertools::Itertools;
use java_sema::{ClassId, Flags, Name, Ty};

use super::Owner;
use super::linking::{erased_method, signature, type_of};
use crate::conversions::Typed;
use crate::emitter::{Emitter, Prototype};
use crate::names::{self, storage};

/// In a recipe for concatenation, these stand for the next argument and the next constant.
const ARGUMENT: u16 = 1;
const CONSTANT: u16 = 2;

/// One `invokedynamic` instruction, with its operands.
pub(super) struct Site<'s> {
    pub(super) bootstrap: usize,
    pub(super) name: &'s str,
    pub(super) args: Vec<Typed>,
    pub(super) result: Ty,
}

fn units(operand: &Operand) -> Option<&[u16]> {
    match operand {
        Operand::Value(classfile::Value::String(units)) => Some(units),
        _ => None,
    }
}

impl<'a> Emitter<'a, '_> {
    /// Gives nothing for a bootstrap method that is not known.
    pub(super) fn invoke_dynamic(&mut self, owner: Owner<'a>, site: &Site<'_>) -> Option<Value> {
        use Operand::{Method, MethodType};
        let [Method(_, bootstrap), operands @ ..] = &owner.file.own.bootstraps.get(site.bootstrap)?[..] else {
            return None;
        };
        match (bootstrap.owner.rsplit('/').next()?, operands) {
            ("ObjectMethods;", _) => match (site.name, &site.args[..]) {
                ("equals", [_, other]) => Some(self.record_equals(other.value)),
                ("hashCode", _) => Some(self.record_hash()),
                _ => Some(self.record_text()),
            },
            ("SwitchBootstraps;", labels) => self.first_match(owner, labels, site),
            ("StringConcatFactory;", []) => self.follow_recipe(&vec![ARGUMENT; site.args.len()], &[], &site.args),
            ("StringConcatFactory;", [recipe, rest @ ..]) => self.follow_recipe(units(recipe)?, rest, &site.args),
            ("LambdaMetafactory;", [MethodType(erased), Method(dispatch, target), MethodType(exact), rest @ ..]) => {
                let class = ClassId::new(&format!("{}$0-lambda{}", owner.class.name(), site.bootstrap));
                // Sites with other captures or interfaces can share a bootstrap entry.
                let types = site.args.iter().map(|it| it.ty).chain([site.result]).map(names::type_name).join("-");
                let class = ClassId::new(&format!(
                    "{}-{}-{}",
                    class.name(),
                    site.name,
                    types.replace(['.', '$', '[', ']'], "_")
                ));
                let markers = rest.iter().filter_map(|it| if let Operand::Class(it) = it { type_of(it) } else { None });
                let interfaces = markers.chain([site.result]).filter(|&ty| !owner.absent.note(self.env, ty));
                let interfaces = interfaces.map(names::class_symbol).collect();
                let method = self.forwarding_method(class, site, [erased, exact], (*dispatch, target))?;
                Some(self.closure(
                    ir::Class { interfaces, methods: vec![method], ..Default::default() },
                    class,
                    &site.args,
                ))
            }
            _ => None,
        }
    }

    /// The index of the first label that matches, from a given index on. It is -1 for null.
    fn first_match(&mut self, owner: Owner<'a>, labels: &[Operand], site: &Site<'_>) -> Option<Value> {
        let [selector, start] = site.args[..] else { return None };
        let mut tests = Vec::new();
        for label in labels {
            tests.push(match label {
                Operand::Class(descriptor) => {
                    Ok(type_of(descriptor).inspect(|&ty| _ = owner.absent.note(self.env, ty))?)
                }
                _ => Err(ir::Text::from_units(units(label)?.iter().copied())),
            });
        }
        let if_null = self.b.constant(-1);
        Some(self.unless_null(selector, if_null, |this| {
            let mut found = this.int(labels.len());
            for (index, test) in tests.into_iter().enumerate().rev() {
                let matches = match test {
                    Ok(ty) => this.b.is_instance(names::class_symbol(ty), selector.value),
                    Err(text) => {
                        let is_enum = site.name == "enumSwitch";
                        let name = if is_enum { this.invoke_named(selector, "name", &[]) } else { selector.value };
                        let text = Typed { value: this.b.constant(text), ty: java_sema::known().string };
                        this.invoke_named(text, "equals", &[name])
                    }
                };
                let index = this.int(index);
                let is_open = this.b.compare(ir::Compare::Le, start.value, index);
                let is_chosen = this.b.binary(ir::Binary::And, matches, is_open);
                found = this.b.select(is_chosen, index, found);
            }
            found
        }))
    }

    fn follow_recipe(&mut self, recipe: &[u16], constants: &[Operand], args: &[Typed]) -> Option<Value> {
        let (mut constants, mut args, mut parts) = (constants.iter(), args.iter(), Vec::new());
        for run in recipe.chunk_by(|a, b| ![a, b].iter().any(|unit| matches!(**unit, ARGUMENT | CONSTANT))) {
            let text = match run {
                [ARGUMENT] => {
                    parts.push(self.stringify(*args.next()?));
                    continue;
                }
                [CONSTANT] => units(constants.next()?)?,
                _ => run,
            };
            parts.push(self.b.constant(ir::Text::from_units(text.iter().copied())));
        }
        (!parts.is_empty()).then(|| self.concatenate(parts))
    }

    /// The selector and the function of a lambda's method, which converts its arguments and calls `target`.
    fn forwarding_method(
        &mut self,
        class: ClassId,
        site: &Site<'_>,
        [erased, exact]: [&String; 2],
        (dispatch, target): (Dispatch, &Reference),
    ) -> Option<(ir::Symbol, ir::Symbol)> {
        let method = erased_method(class, Name::new(site.name), Flags::PUBLIC, erased)?;
        let ((exact_params, exact_result), (mut wanted, mut result)) =
            (signature(exact)?, signature(&target.descriptor)?);
        match dispatch {
            Dispatch::Virtual | Dispatch::Special => wanted.insert(0, type_of(&target.owner)?),
            Dispatch::New => result = type_of(&target.owner)?,
            Dispatch::Static => {}
        }
        let prototype: Prototype<'_> = self.cx.prototype(&method);
        let function = self.cx.function((self.class, self.part), "", prototype, |this, args| {
            let closure = this.this.take();
            let load = |(index, it): (usize, &Typed)| {
                this.b.load(captured(class, index, it.ty).with(Order::Stable), closure.as_slice())
            };
            let mut operands = site.args.iter().enumerate().map(load).collect_vec();
            let types = itertools::izip!(&method.params, exact_params, wanted.into_iter().skip(operands.len()));
            for (&value, (&erased, exact, wanted)) in args.iter().zip(types) {
                let value = this.adapt(value, erased, exact);
                operands.push(this.adapt(value, exact, wanted));
            }
            let value = this.call_compiled(dispatch, target, &operands);
            if let Some(value) = value.filter(|_| method.result != Ty::VOID) {
                let value = this.adapt(value, result, if result.is_reference() { method.result } else { exact_result });
                this.b.ret(Some(value));
            }
        });
        Some((names::selector(self.env, &method), function))
    }

    fn adapt(&mut self, value: Value, from: Ty, to: Ty) -> Value {
        let is_absent = names::innermost(to).class_id().is_some_and(|it| !self.env.exists(it));
        if from == to || is_absent { value } else { self.convert(Typed { value, ty: from }, from, to) }
    }

    /// Completes a lambda's class, and gives an instance that holds `values`.
    fn closure(&mut self, item: ir::Class, class: ClassId, values: &[Typed]) -> Value {
        let mirror = crate::mirrors::synthetic(Ty::raw(class), &format!("{}$$Lambda", self.class.name()));
        let fields =
            (0..).zip(values).map(|(index, it)| ir::Field::new(field_name(index).as_str(), storage(it.ty))).collect();
        let (name, parent) = (class.name().into(), Some(names::OBJECT.into()));
        let item = ir::Class { name, parent, fields, mirror: Some(mirror.name), ..item };
        self.cx.items.extend([Item::Class(item), Item::Object(mirror)]);
        if values.is_empty() {
            let instance = names::member(class.name(), "instance");
            self.cx.items.push(Item::Object(ir::Object { name: instance, class: name, ..Default::default() }));
            return self.b.constant(Constant::Object(instance));
        }
        let object = self.b.new_object(name);
        for (index, it) in values.iter().enumerate() {
            self.b.store(captured(class, index, it.ty), &[object], it.value);
        }
        object
    }
}

fn field_name(index: usize) -> String {
    format!("arg${index}")
}

fn captured(class: ClassId, index: usize, ty: Ty) -> Access {
    Access::field(class.name(), field_name(index).as_str(), storage(ty))
}
