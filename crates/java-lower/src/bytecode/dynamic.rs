//! The uses of `invokedynamic` that `javac` writes for lambdas, string concatenation, records and pattern switches.

use classfile::{Dispatch, Operand, Reference};
use ir::{Access, Constant, Item, Order, Value};
use itertools::Itertools;
use java_sema::{ClassId, Flags, Name, Prim, Ty, known};

use super::Owner;
use super::linking::{erased_method, signature, type_of};
use crate::conversions::Typed;
use crate::emitter::{Emitter, Prototype};
use crate::names::{self, storage};

/// In a recipe for concatenation, these stand for the next argument and the next constant.
const ARGUMENT: u16 = 1;
const CONSTANT: u16 = 2;
/// Among the flags of a lambda that has more interfaces than its own.
const SERIALIZABLE: i32 = 1;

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

/// What a `case` of a pattern switch tests.
enum Label {
    Type(Ty),
    /// An instance of the type with this number, text or enum constant's name.
    Constant(Ty, Constant),
    /// A primitive component's own type.
    Any,
}

impl Label {
    fn of(owner: Owner<'_>, operand: &Operand, site: &Site<'_>) -> Option<Label> {
        let arguments = |index: &usize| owner.file.own.bootstraps.get(*index).map(|it| &it[1..]);
        let text = |operand| Some(Constant::from(ir::Text::from_units(units(operand)?.iter().copied())));
        Some(match operand {
            Operand::Class(descriptor) => Label::Type(type_of(descriptor)?),
            Operand::Value(classfile::Value::Int(number)) => Label::Constant(known().object, Constant::I32(*number)),
            Operand::Computed(index) => match arguments(index)? {
                [] if site.args[0].ty.prim().is_some() => Label::Any,
                [_, Operand::Computed(class), name] => {
                    let class = ClassId::new(&String::from_utf16_lossy(units(arguments(class)?.last()?)?));
                    Label::Constant(Ty::raw(class), text(name)?)
                }
                _ => return None,
            },
            _ if site.name == "enumSwitch" => Label::Constant(site.args[0].ty, text(operand)?),
            _ => Label::Constant(known().string, text(operand)?),
        })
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
                let is_serializable =
                    matches!(rest, [Operand::Value(classfile::Value::Int(flags)), ..] if flags & SERIALIZABLE != 0);
                let markers = markers.chain(is_serializable.then(|| names::named_type("java.io.Serializable")));
                let interfaces = markers.chain([site.result]).unique().filter(|&ty| !owner.absent.note(self.env, ty));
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
        let labels = labels.iter().map(|it| Label::of(owner, it, site)).collect::<Option<Vec<_>>>()?;
        let selector = Typed { value: self.boxed(selector.value, selector.ty), ty: known().object };
        let if_null = self.b.constant(-1);
        Some(self.unless_null(selector, if_null, |this| {
            let mut found = this.int(labels.len());
            for (index, label) in labels.into_iter().enumerate().rev() {
                let (matches, index) = (this.matches_label(owner, selector, label), this.int(index));
                let is_open = this.b.compare(ir::Compare::Le, start.value, index);
                let is_chosen = this.b.binary(ir::Binary::And, matches, is_open);
                found = this.b.select(is_chosen, index, found);
            }
            found
        }))
    }

    fn matches_label(&mut self, owner: Owner<'a>, selector: Typed, label: Label) -> Value {
        let (ty, constant) = match label {
            Label::Type(ty) => (ty, None),
            Label::Constant(ty, constant) => (ty, Some(constant)),
            Label::Any => return self.b.constant(true),
        };
        owner.absent.note(self.env, ty);
        let is_instance = self.b.is_instance(names::class_symbol(ty), selector.value);
        let Some(constant) = constant else { return is_instance };
        let (constant, parameter) =
            (self.b.constant(constant), if constant.ty() == ir::Ty::Ref { "java.lang.String" } else { "int" });
        let function = names::support(&format!("Labels::matches(java.lang.Object,{parameter})"));
        let is_equal = self.b.call(function, ir::Ty::Bool, &[selector.value, constant]);
        self.b.binary(ir::Binary::And, is_instance, is_equal)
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
        if let Some(prim) = to
            .prim()
            .filter(|it| it.is_numeric() && *it != Prim::Char && from.is_reference() && from.wrapped().is_none())
        {
            // A generic result may be any box that widens to the type.
            let number = names::named_type("java.lang.Number");
            let value = self.cast(Typed { value, ty: from }, number);
            return self.invoke_named(Typed { value, ty: number }, &format!("{}Value", prim.keyword()), &[]);
        }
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
