//! The bodies of methods that the source does not spell out.

use ir::{Access, Binary, Compare, Symbol, Value};
use itertools::Itertools;
use java_sema::{ClassId, Field, Flags, Method, Prim, Ty, known};

use crate::conversions::Typed;
use crate::emitter::{Context, Emitter, Part, Prototype};
use crate::names::{self, type_name};
use crate::places::field_access;

impl<'a> Context<'a> {
    pub(crate) fn implicit_method(&mut self, site: (ClassId, Part<'a>), method: &Method, inherited: Option<&Method>) {
        if crate::intrinsics::is_intrinsic(method) {
            return;
        }
        self.function(site, method.name.as_str(), self.prototype(method), |this, args| {
            let value = match (&*method.name, inherited.zip(this.this)) {
                _ if !method.flags.contains(Flags::IMPLICIT) => {
                    return this.unsupported(&format!(
                        "`{method}` has no body, and only a static method of a top-level or member class can call C"
                    ));
                }
                (_, Some((inherited, object))) => {
                    this.construct(inherited, &[&[object], args].concat());
                    return this.initialize_fields(object);
                }
                ("values", _) if method.flags.is_static() => this.enum_values(),
                ("valueOf", _) if method.flags.is_static() => {
                    let (values, name) =
                        (this.enum_values(), this.text(&this.cx.visible_name(site.0).replace('$', ".")));
                    let function = "constantNamed(java.lang.Enum[],java.lang.String,java.lang.String)";
                    this.b.call(names::member(names::ENUM, function), ir::Ty::Ref, &[values, args[0], name])
                }
                ("toString", _) => this.record_text(),
                ("hashCode", _) => this.record_hash(),
                ("equals", _) if args.len() == 1 => this.record_equals(args[0]),
                (name, _) => {
                    let members = this.env.members(site.0);
                    let field =
                        members.instance_fields().find(|field| &*field.name == name).expect("it is an accessor");
                    this.own(field).value
                }
            };
            this.b.ret(Some(value));
        });
    }

    /// What `Object.clone` calls, for a class that is `Cloneable`.
    pub(crate) fn shallow_copy(&mut self, site: (ClassId, Part<'a>)) -> Option<(Symbol, Symbol)> {
        let (env, class) = (self.env, site.0);
        (!env.shape(class).flags.is_abstract() && env.is_subclass(class, known().cloneable.class_id()?))
            .then_some(())?;
        let name = names::member(class.name(), "<copy>()");
        self.function(
            site,
            "",
            Prototype { name, has_receiver: true, params: &[], result: known().object },
            |this, _| {
                let copy = this.b.new_object(class.name());
                for owner in env.ancestor_ids(class) {
                    for field in this.cx.own_fields(owner) {
                        let access = Access::field(owner.name(), field.name, field.storage);
                        let value = this.b.load(access, this.this.as_slice());
                        this.b.store(access, &[copy], value);
                    }
                }
                this.b.ret(Some(copy));
            },
        );
        Some(("shallowCopy()/java.lang".into(), name))
    }
}

impl Emitter<'_, '_> {
    fn own(&mut self, field: &Field) -> Typed {
        let value = self.b.load(field_access(field), self.this.as_slice());
        self.typed(value, field.ty)
    }

    fn enum_values(&mut self) -> Value {
        let members = self.env.members(self.class);
        let constants = members.enum_constants().collect_vec();
        self.array_of(Ty::raw(self.class), constants.len(), |this, index| this.own(constants[index]).value)
    }

    pub(crate) fn record_text(&mut self) -> Value {
        let (mut parts, mut literal) = (Vec::new(), format!("{}[", self.env.shape(self.class).name));
        for (index, field) in self.env.members(self.class).instance_fields().enumerate() {
            literal += &format!("{}{}=", if index > 0 { ", " } else { "" }, field.name);
            let value = self.own(field);
            parts.extend([self.text(&std::mem::take(&mut literal)), self.stringify(value)]);
        }
        parts.push(self.text(&(literal + "]")));
        self.concatenate(parts)
    }

    /// Calls a static method of the wrapper of `prim`, such as `Double.compare`.
    fn wrapper_method(&mut self, prim: Prim, name: &str, args: &[Value]) -> Value {
        let descriptor = format!("{name}({})", vec![prim.keyword(); args.len()].join(","));
        self.b.call(names::member(&type_name(prim.boxed()), &descriptor), ir::Ty::I32, args)
    }

    /// `if_present(object)`, or `if_null` when there is no object.
    pub(crate) fn unless_null(
        &mut self,
        object: Typed,
        if_null: Value,
        if_present: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (result, is_present) = (self.b.variable(self.b.ty(if_null)), self.is_not_null(object.value));
        self.b.set(result, if_null);
        self.when(is_present, |this| {
            let value = if_present(this);
            this.b.set(result, value);
        });
        self.b.get(result)
    }

    pub(crate) fn record_hash(&mut self) -> Value {
        let (mut hash, zero) = (self.int(0), self.int(0));
        for field in self.env.members(self.class).instance_fields() {
            let value = self.own(field);
            let part = match value.ty.prim() {
                Some(prim) => self.wrapper_method(prim, "hashCode", &[value.value]),
                None => self.unless_null(value, zero, |this| this.invoke_named(value, "hashCode", &[])),
            };
            hash = self.b.binary_with(Binary::Mul, hash, 31);
            hash = self.b.binary(Binary::Add, hash, part);
        }
        hash
    }

    pub(crate) fn record_equals(&mut self, other: Value) -> Value {
        let (different, is_present) = (self.b.new_block(), self.is_not_null(other));
        self.b.require(is_present, different);
        let is_record = self.b.is_instance(self.class.name(), other);
        self.b.require(is_record, different);
        for field in self.env.members(self.class).instance_fields() {
            let (mine, theirs) = (self.own(field), self.b.load(field_access(field), &[other]));
            let is_identical = self.b.compare(Compare::Eq, mine.value, theirs);
            let is_equal = match mine.ty.prim() {
                Some(prim @ (Prim::Float | Prim::Double)) => {
                    let order = self.wrapper_method(prim, "compare", &[mine.value, theirs]);
                    self.b.compare_with(Compare::Eq, order, 0)
                }
                Some(_) => is_identical,
                None => self.unless_null(mine, is_identical, |this| this.invoke_named(mine, "equals", &[theirs])),
            };
            self.b.require(is_equal, different);
        }
        let yes = self.b.constant(true);
        self.b.ret(Some(yes));
        self.b.switch_to(different);
        self.b.constant(false)
    }
}
