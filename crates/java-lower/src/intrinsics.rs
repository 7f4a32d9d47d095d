//! The native methods of the library's `ark.internal` package.
//!
//! Those of `Intrinsics` become single instructions. Those of `Host` and `Pure` call the runtime
//! function of the same name, so that `Host.writeString` is `ark_write_string`.

use ir::{Access, Binary, Compare, Constant, Effects, Op, Order, Storage, Unary, Value};
use itertools::Itertools;
use java_sema::{Call, ExprKind, Flags, Method, Ty};

use crate::emitter::Emitter;
use crate::names::{self, storage, value_type};

/// The function of a program that calls its `main` method.
pub const USER_MAIN: &str = "java.main";
/// The function of a program that gives an array of its classes.
pub(crate) const USER_CLASSES: &str = "java.classes";
/// The function of a program that gives an array of its string literals.
pub(crate) const USER_LITERALS: &str = "java.literals";
/// The function of a program that gives an array of its resources' names, each followed by its contents.
pub(crate) const USER_RESOURCES: &str = "java.resources";

pub(crate) fn is_intrinsic(method: &Method) -> bool {
    method.flags.contains(Flags::NATIVE) && method.class.package() == "ark.internal"
}

fn runtime_name(method: &str) -> String {
    let words = method.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain(it.to_lowercase()));
    "ark_".chars().chain(words).collect()
}

impl Emitter<'_, '_> {
    pub(crate) fn intrinsic(&mut self, call: &Call) -> Option<Value> {
        let method = &call.method;
        if &*method.name == "arraycopy" && method.class.name() == "java.lang.System" {
            return self.array_copy(call);
        }
        is_intrinsic(method).then_some(())?;
        let (name, result) = (method.name.as_str(), value_type(method.result));
        if let Some(value) = self.place_operation(name, call) {
            return Some(value);
        }
        let args = call.args.iter().zip(&method.params).map(|(&arg, &param)| self.value(arg, param)).collect_vec();
        self.at(call.name_range);
        Some(match method.class.without_package() {
            "Intrinsics" => self.instruction(name, result, &args, call),
            "Script" => self.b.call(format!("js.{name}").as_str(), result, &args),
            "Pure" => self.b.call_runtime(&runtime_name(name), Effects::Pure, result, &args),
            _ => self.b.call_runtime(&runtime_name(name), Effects::Writes, result, &args),
        })
    }

    /// Operations whose first argument is a field or an array element, and not its value.
    fn place_operation(&mut self, name: &str, call: &Call) -> Option<Value> {
        let (op, order): (fn(Access) -> Op, _) = match name {
            "exchange" => (Op::CompareSwap, Order::Volatile),
            "fetchAdd" => (Op::FetchAdd, Order::Volatile),
            "getVolatile" => (Op::Load, Order::Volatile),
            "setVolatile" => (Op::Store, Order::Volatile),
            "set" | "setUnchecked" => (Op::Store, Order::Plain),
            "getUnchecked" => (Op::Load, Order::Plain),
            "addressOf" => (Op::AddressOf, Order::Plain),
            _ => return None,
        };
        let place = self.place(call.args[0]);
        let ty = self.place_type(place);
        let (access, mut operands) = Self::memory(place);
        operands.extend(call.args[1..].iter().map(|&arg| self.value(arg, ty)));
        if !name.ends_with("Unchecked") && name != "addressOf" {
            self.check(place);
        }
        Some(self.b.emit(op(access.with(order)), value_type(call.method.result), &operands))
    }

    fn instruction(&mut self, name: &str, result: ir::Ty, args: &[Value], call: &Call) -> Value {
        let element = |storage| Access::element(storage);
        let op = match name {
            "isLatin1" => Op::IsInstance(ir::names::LATIN1_STRING.into()),
            "newLatin1" => return self.b.new_array(ir::names::LATIN1_STRING, args[0]),
            "newUtf16" => return self.b.new_array(ir::names::UTF16_STRING, args[0]),
            "latin1At" => Op::Load(element(Storage::U8).with(Order::Stable)),
            "utf16At" => Op::Load(element(Storage::U16).with(Order::Stable)),
            "setLatin1" => Op::Store(element(Storage::U8)),
            "setUtf16" => Op::Store(element(Storage::U16)),
            "copyBytes" => Op::CopyElements(Storage::I8),
            "copyChars" => Op::CopyElements(Storage::U16),
            "copyReferences" => Op::CopyElements(Storage::Ref),
            "length" => Op::Length,
            "classOf" => Op::ClassOf,
            "mirror" => Op::Mirror,
            "isSubclass" => Op::IsSubclass,
            "newArray" => Op::NewArray,
            "thread" => Op::Thread,
            "fence" => Op::Fence,
            "fma" => Op::MultiplyAdd,
            "below" => Op::Compare(Compare::UnsignedLt),
            "main" => Op::Call(USER_MAIN.into()),
            "classes" => Op::Call(USER_CLASSES.into()),
            "resources" => Op::Call(USER_RESOURCES.into()),
            "literals" => Op::Call(USER_LITERALS.into()),
            "threadEntry" => return self.b.constant(Constant::Function("java.lang.Thread::begin()".into())),
            "boxes" => {
                let ExprKind::ClassLiteral(ty) = self.part.body[call.args[0]].kind else {
                    unreachable!("it takes a literal")
                };
                return self.b.constant(Constant::Object(crate::mirrors::box_cache(ty)));
            }
            "shortAt" | "setShort" | "intAt" | "setInt" | "wordAt" | "setWord" => {
                let storage = match name {
                    "shortAt" | "setShort" => Storage::I16,
                    "intAt" | "setInt" => Storage::I32,
                    _ => Storage::I64,
                };
                let address = self.b.emit(Op::AddressOf(element(Storage::U8)), ir::Ty::I64, &args[..2]);
                let op = if name.ends_with("At") { Op::Load } else { Op::Store };
                return self.b.emit(op(Access::raw(0, storage)), result, &[&[address], &args[2..]].concat());
            }
            "rarely" | "wraps" => {
                let (block, function) = (self.b.current_block(), self.b.function_mut());
                *if name == "wraps" { &mut function.hints.wraps } else { &mut function[block].cold } = true;
                return self.b.constant(false);
            }
            "become" => {
                self.b.ret(Some(args[0]));
                return args[0];
            }
            _ => {
                let word = name.split(char::is_uppercase).next().unwrap_or(name);
                let op = Unary::from_word(word).map(Op::Unary).or(Binary::from_word(word).map(Op::Binary));
                op.unwrap_or_else(|| panic!("`{name}` is not an intrinsic"))
            }
        };
        self.b.emit(op, result, args)
    }

    /// Copies in place between primitive arrays of a known type; references need their classes compared.
    fn array_copy(&mut self, call: &Call) -> Option<Value> {
        let [from, to] = [0, 2].map(|index| self.env.erasure(self.part.body[call.args[index]].ty));
        let (element, other) = (from.element()?, to.element()?);
        (element == other || (element.is_reference() && other.is_reference())).then_some(())?;
        let args = call
            .args
            .iter()
            .zip([from, Ty::INT, to, Ty::INT, Ty::INT])
            .map(|(&arg, ty)| self.value(arg, ty))
            .collect_vec();
        self.at(call.name_range);
        if element.is_reference() {
            let function = names::support("ArrayCopy::references(java.lang.Object[],int,java.lang.Object[],int,int)");
            return Some(self.b.call(function, ir::Ty::Void, &args));
        }
        [args[0], args[2]].into_iter().for_each(|array| self.check_not_null(array));
        self.b.call(
            names::support("ArrayCopy::checkRanges(java.lang.Object,int,java.lang.Object,int,int)"),
            ir::Ty::Void,
            &args,
        );
        Some(self.b.emit(Op::CopyElements(storage(element)), ir::Ty::Void, &args))
    }
}
