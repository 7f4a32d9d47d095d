//! What only the library can write: machine arithmetic, structs, raw arrays and intrinsics.

use std::rc::Rc;

use ir::{Access, Binary, Compare, Constant, Dynamic, Kind, Op, Order, Ty, Value, names};
use ts_syntax::SyntaxKind::{self, *};
use ts_syntax::{Flags, Node};

use super::Lowerer;
use super::places::Place;
use crate::program::Struct;
use crate::scope;
use crate::syntax::{self, member_name, name_of};
use crate::types::{RefType, Signature, Target, Type};

fn comparison(operator: SyntaxKind) -> Option<Compare> {
    Some(match operator {
        EQ3 => Compare::Eq,
        NOT_EQ2 => Compare::Ne,
        LT => Compare::Lt,
        LT_EQ => Compare::Le,
        GT => Compare::Gt,
        GT_EQ => Compare::Ge,
        _ => return None,
    })
}

fn arithmetic(operator: SyntaxKind, is_int: bool) -> Option<Binary> {
    Some(match operator {
        PLUS => Binary::Add,
        MINUS => Binary::Sub,
        STAR => Binary::Mul,
        SLASH => Binary::Div,
        PERCENT => Binary::Rem,
        AMP if is_int => Binary::And,
        PIPE if is_int => Binary::Or,
        CARET if is_int => Binary::Xor,
        SHL if is_int => Binary::Shl,
        SHR if is_int => Binary::Shr,
        USHR if is_int => Binary::UnsignedShr,
        _ => return None,
    })
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn struct_of(&self, value: Value) -> Option<Rc<Struct<'a>>> {
        let Type::Ref(reference) = self.type_of(value) else { return None };
        self.program.struct_named(reference.class)
    }

    /// An operator whose operands have machine types. Integers wrap, but `/` gives a double.
    pub(super) fn native_binary(&mut self, operator: SyntaxKind, left: Value, right: Value) -> Option<Value> {
        if !self.program.is_library() {
            return None;
        }
        let mut ty = self.common_type(&[left, right]);
        if ty == Type::VAL && [left, right].iter().any(|&value| self.type_of(value).is_number()) {
            ty = Some(Type::Plain(Ty::F64)).filter(|&double| self.fits(left, double) && self.fits(right, double))?;
        }
        if let Some(compare) = comparison(operator) {
            let is_null = |value| self.as_dynamic(value) == Some(Dynamic::Null);
            let is_text = matches!(ty, Type::Ref(RefType { tag: Some(Kind::String | Kind::BigInt), .. }))
                && !is_null(left)
                && !is_null(right);
            let are_references = [left, right].iter().all(|&value| self.b.ty(value) == Ty::Ref);
            if is_text || ty == Type::VAL && !are_references {
                return None;
            }
            let [left, right] = [left, right].map(|value| if are_references { value } else { self.cast(value, ty) });
            return Some(self.b.compare(compare, left, right));
        }
        let ty = if operator == SLASH && ty.is_number() { Type::Plain(Ty::F64) } else { ty };
        let op = arithmetic(operator, ty.ty().is_int()).filter(|_| ty.is_number())?;
        let (left, right) = (self.cast(left, ty), self.cast(right, if op.is_shift() { Type::I32 } else { ty }));
        Some(self.b.binary(op, left, right))
    }

    pub(super) fn is_struct(&mut self, value: Value, class: &Struct<'a>) -> Value {
        let (is_present, tag) = match (self.type_of(value), class.tag) {
            (Type::Ref(RefType { nullable: false, .. }), _) => return self.b.is_instance(class.item, value),
            (Type::Ref(_), _) => (self.b.compare_with(Compare::Ne, value, Constant::Null), None),
            (Type::VAL, Some(tag)) => (self.b.is(tag, value), Some(tag)),
            _ => return self.unsupported("this is never such a struct"),
        };
        if matches!(tag, Some(Kind::Object | Kind::Symbol | Kind::BigInt))
            && class.parent.as_ref().is_none_or(|parent| parent.tag != tag)
        {
            return is_present;
        }
        let test = |this: &mut Self| {
            let object = tag.map_or(value, |tag| this.b.unbox(tag, value));
            this.b.is_instance(class.item, object)
        };
        self.choose(is_present, test, |this| this.b.constant(false))
    }

    /// Notes what it says of unchanging bindings that a condition is `holds`.
    pub(super) fn assume(&mut self, condition: Node<'a>, holds: bool) {
        let node = condition.skip_parens();
        let (subject, ty) = match (node.kind(), node.operator()) {
            _ if !self.program.is_library() => return,
            (PREFIX_EXPR, BANG) => return self.assume(node.nth(0), !holds),
            (BINARY_EXPR, operator @ (AMP2 | PIPE2)) if holds == (operator == AMP2) => {
                return node.children().for_each(|part| self.assume(part, holds));
            }
            (BINARY_EXPR, INSTANCEOF_KW) if holds => {
                (node.first(), self.program.struct_at(self.module, node.nth(1)).map(|class| class.ty()))
            }
            (CALL_EXPR, _) if node.nth(0).text() == "speculate" => {
                return node.items(ARG_LIST).for_each(|inner| self.assume(inner, holds));
            }
            (CALL_EXPR, _) if holds => (
                node.items(ARG_LIST).next(),
                self.program.direct_callee(self.module, node.nth(0)).and_then(|callee| callee.predicate),
            ),
            _ => return,
        };
        let subject = subject.filter(|subject| matches!(subject.kind(), NAME_REF | THIS_EXPR));
        let binding = subject.and_then(|subject| self.scopes.resolve(subject, subject.text()));
        self.narrowed.extend(binding.filter(|&id| !self.scopes.bindings[id].is_written).zip(ty));
    }

    pub(super) fn assuming<T>(&mut self, condition: Node<'a>, holds: bool, lower: impl FnOnce(&mut Self) -> T) -> T {
        let known = self.narrowed.len();
        self.assume(condition, holds);
        let result = lower(self);
        self.narrowed.truncate(known);
        result
    }

    pub(super) fn native_length(&mut self, access: Node<'a>, object: Value) -> Option<Value> {
        let class =
            self.struct_of(object).filter(|_| access.kind() == MEMBER_EXPR && access.nth(1).text() == "length")?;
        (class.element.is_some() || class.item == names::STRING).then(|| self.b.length(object))
    }

    pub(super) fn native_place(&mut self, access: Node<'a>, object: Value) -> Option<Place<'a>> {
        let class = self.struct_of(object)?;
        if let (INDEX_EXPR, Some((storage, ty))) = (access.kind(), class.element) {
            let index = self.expr(access.nth(1));
            let index = Some(self.coerce(index, Type::I32));
            // A string's units are only ever stored before it is shared.
            let is_read = access.parent().kind() != ASSIGN_EXPR || access.parent().nth(0) != access;
            let order = if class.tag == Some(Kind::String) && is_read { Order::Stable } else { Order::Plain };
            return Some(Place::Native { access: Access::element(storage).with(order), ty, object, index });
        }
        let field = self.program.field(&class, name_of(access.nth(1))).filter(|_| access.kind() == MEMBER_EXPR);
        if field.is_none() && !matches!(class.tag, Some(Kind::Object | Kind::String)) {
            self.unsupported(&format!("`{}` has no such field", class.name));
        }
        field.map(|(access, ty)| Place::Native { access, ty, object, index: None })
    }

    /// Calls with arguments that already have the parameters' types.
    pub(super) fn invoke(&mut self, signature: &Signature, args: &[Value]) -> Value {
        let ty = signature.result.ty();
        let result = match signature.target {
            Target::Op(op) => self.b.emit(op, ty, args),
            Target::Runtime { name, effects, takes_thread } => {
                let args: Vec<Value> =
                    takes_thread.then(|| self.b.thread()).into_iter().chain(args.iter().copied()).collect();
                self.b.emit(Op::CallRuntime(name, effects), ty, &args)
            }
            Target::Intrinsic(name) => match (name.as_str(), &self.call) {
                ("speculate", _) => args[0],
                ("unitStrings", _) => self.b.constant(self.program.unit_strings()),
                ("argumentCount", Some(call)) => call.count,
                _ => self.unsupported(&format!("`{name}` cannot be used here")),
            },
        };
        if signature.diverges {
            self.b.unreachable();
        }
        self.typed(result, signature.result)
    }

    /// Calls a function that needs no function object.
    pub(super) fn call_directly(
        &mut self,
        signature: &Signature,
        receiver: Option<Value>,
        arguments: &[Node<'a>],
    ) -> Value {
        if let (Target::Intrinsic(name), &[class]) = (signature.target, arguments)
            && name == "shapeOf"
        {
            let class =
                self.program.constant(self.module, class).and_then(|class| self.program.class_of_constant(class));
            let Some(class) = class else { return self.unsupported("this is not a static class") };
            let shape = self.b.constant(Constant::Shape(class.shape, 0));
            return self.typed(shape, signature.result);
        }
        let mut args: Vec<Value> = receiver.into_iter().collect();
        let params = &signature.params[args.len()..];
        if arguments.len() > params.len() {
            self.unsupported("there are too many arguments");
        }
        for (index, &ty) in params.iter().enumerate() {
            let value = match arguments.get(index) {
                Some(&argument) => self.expr(argument),
                None => self.undefined(),
            };
            args.push(self.coerce(value, ty));
        }
        self.invoke(signature, &args)
    }

    pub(super) fn new_struct(&mut self, class: &Struct<'a>, arguments: &[Node<'a>]) -> Value {
        if let (Some(_), &[length]) = (class.element, arguments) {
            let length = self.expr(length);
            let length = self.coerce(length, Type::I32);
            let array = self.b.new_array(class.item, length);
            return self.typed(array, class.ty());
        }
        let Some(constructor) = self.program.struct_constructor(class) else {
            let object = self.b.new_object(class.item);
            return self.typed(object, class.ty());
        };
        // The arguments come first, so that nothing runs between the allocation and its stores.
        let mut args: Vec<Value> = Vec::new();
        for (&argument, &ty) in arguments.iter().zip(&constructor.params[1..]) {
            let value = self.expr(argument);
            args.push(self.coerce(value, ty));
        }
        if arguments.len() + 1 != constructor.params.len() {
            return self.unsupported("the constructor takes another number of arguments");
        }
        let object = self.b.new_object(class.item);
        args.insert(0, object);
        self.invoke(&constructor, &args);
        self.typed(object, class.ty())
    }

    /// The struct whose method or constructor is being lowered, and the receiver.
    pub(super) fn own_struct(&mut self) -> Option<(Rc<Struct<'a>>, Value)> {
        let this = self.implicit(scope::THIS).filter(|_| self.call.is_none())?;
        let this = self.load_binding(self.own(this));
        Some((self.struct_of(this)?, this))
    }

    pub(super) fn struct_constructor(&mut self, class: Node<'a>, arguments: &[Value]) {
        self.b.function_mut().hints.inlining = ir::Inlining::Always;
        let Some((own, this)) = self.own_struct() else { return };
        let inherited = own.parent.as_ref().and_then(|parent| self.program.struct_constructor(parent));
        let Some(constructor) = syntax::constructor_of(class) else {
            inherited.into_iter().for_each(|inherited| _ = self.invoke(&inherited, &[&[this], arguments].concat()));
            self.initialize_struct(&own, this);
            return self.b.ret(None);
        };
        self.enter_scope(self.scopes.opened_by(constructor));
        self.bind_parameters(class, arguments, None);
        if own.parent.is_none() {
            self.initialize_struct(&own, this);
        }
        self.body(constructor);
    }

    pub(super) fn initialize_struct(&mut self, class: &Struct<'a>, object: Value) {
        for field in class.fields() {
            let name = member_name(field);
            let value = match field.expr() {
                _ if field.has(Flags::PARAMETER_PROPERTY) && field.kind() == PARAM => {
                    self.read_name(name, name_of(name))
                }
                Some(value) => self.expr(value),
                None => continue,
            };
            if let Some((access, ty)) = self.program.field(class, name_of(name)) {
                self.store(Place::Native { access, ty, object, index: None }, value);
            }
        }
    }
}
