//! Calls to C.
//!
//! While a program has one thread, a call is a plain call of the symbol. Once it has more, the thread counts
//! as blocked for as long as it is in C, so that the others can collect without it.

use std::mem::offset_of;

use ir::dynamic::attribute;
use ir::{Access, Binary, Dynamic, Effects, Inlining, Kind, Op, Position, Storage, Symbol, Unary, Unavailable, Value};
use itertools::Itertools;
use java_sema::{Origin, Ty};

use super::glue::{Arity, Glue, plain_object, property, string};
use super::to_java::typed_array_class;
use super::{C_EXPORT, Linker, Made, path_of};
use crate::c::{CFunction, CType, Declarer, Prototype, Scalar};

/// The type that Java has the value in. C's is the same, but for pointers.
fn value_type(ty: CType) -> ir::Ty {
    match ty {
        CType::Void => ir::Ty::Void,
        CType::Scalar(scalar) => scalar.storage.ty(),
        CType::BigInt { .. } => ir::Ty::I64,
        CType::String | CType::Array(_) | CType::Object(_) => ir::Ty::Ref,
    }
}

fn machine_type(ty: CType) -> ir::Ty {
    match value_type(ty) {
        ir::Ty::Ref => ir::Ty::I64,
        other => other,
    }
}

impl Linker<'_> {
    pub(super) fn define_c_functions(&mut self) {
        for function in self.parts.c_functions.clone() {
            let params = function.prototype.iter().flat_map(|it| &it.params);
            params.for_each(|(_, ty)| {
                if let CType::Object(class) = ty {
                    self.expose_to_c(Ty::raw(*class))
                }
            });
            match function.declarer.clone() {
                Declarer::Java(name) => self.define_native_method(name, function),
                Declarer::Script(specifier) => self.define_c_export(&specifier, function),
            }
        }
    }

    /// The library's classes stay opaque, since their fields are no part of their API.
    fn expose_to_c(&mut self, ty: Ty) {
        if let Some(element) = ty.element() {
            return self.expose_to_c(element);
        }
        let is_own =
            |&class: &_| matches!(self.env.origin(class), Some(Origin::Source(it)) if !it.is_generated(self.db));
        let class = ty.class_id().filter(is_own).filter(|&class| !self.env.shape(class).is_interface());
        if let Some(class) = class.filter(|&class| self.c_structs.insert(class)) {
            let fields = self
                .env
                .ancestor_ids(class)
                .flat_map(|it| self.env.members(it).instance_fields().cloned().collect_vec());
            fields.collect_vec().into_iter().for_each(|field| self.expose_to_c(field.ty));
        }
    }

    fn define_native_method(&self, name: Symbol, function: CFunction) {
        self.define(name, move |linker, name| {
            let ir::Item::Function(declared) = linker.java_item(name)? else { return Err(Unavailable::Unknown) };
            let mut glue = Glue::new(linker, name, &declared.param_types(), declared.result);
            if let Some(prototype) = glue.enter_declaration(&function) {
                let args = glue
                    .params()
                    .into_iter()
                    .zip(&prototype.params)
                    .map(|(value, (_, ty))| glue.java_to_c(value, *ty))
                    .collect_vec();
                let result = glue.call_c(&function, prototype, &args);
                glue.b.ret((prototype.result != CType::Void).then_some(result));
            }
            Ok(ir::Item::Function(glue.b.finish()))
        });
    }

    fn define_c_export(&self, specifier: &str, function: CFunction) {
        let arity = Arity { named: function.prototype.as_ref().map_or(0, |it| it.params.len()), has_rest: false };
        let symbol = function.symbol.clone();
        self.define_method(&format!("{C_EXPORT}{specifier}:{symbol}"), &symbol, arity, move |glue, call| {
            let Some(prototype) = glue.enter_declaration(&function) else { return glue.undefined() };
            glue.b.function_mut().hints.library = true;
            let args = call
                .arguments
                .iter()
                .zip(&prototype.params)
                .map(|(&value, (_, ty))| glue.script_to_c(value, *ty))
                .collect_vec();
            let result = glue.call_c(&function, prototype, &args);
            glue.c_to_script(result, prototype.result)
        });
    }

    /// The namespace of a `c:` module. Its functions have been defined, so any other name is none.
    pub(super) fn c_export(&self, name: Symbol, export: &str) -> Made {
        let Some(specifier) = export.strip_suffix(":*") else {
            let (specifier, function) = export.rsplit_once(':').unwrap_or_default();
            return Err(Unavailable::Unsupported(format!("`{specifier}` declares no function `{function}`")));
        };
        let functions =
            self.parts.c_functions.iter().filter(|it| it.declarer == Declarer::Script(specifier.to_owned()));
        let member = |symbol: &String| {
            let function = Dynamic::Object(format!("{C_EXPORT}{specifier}:{symbol}").as_str().into());
            ir::dynamic::Property { optional: true, ..property(string(symbol), function, attribute::ENUMERABLE) }
        };
        plain_object(name, None, functions.map(|it| &it.symbol).unique().map(member).collect())
    }
}

impl Glue<'_, '_> {
    /// Puts what follows at the function's declaration, which is where any error in it is reported.
    fn enter_declaration<'f>(&mut self, function: &'f CFunction) -> Option<&'f Prototype> {
        let (db, place) = (self.linker.db, function.place);
        let (line, file) = (base_db::line_index(db, place.file).line(place.range.start()) + 1, path_of(db, place.file));
        let (scope, start, end) =
            (function.symbol.as_str().into(), place.range.start().into(), place.range.end().into());
        self.b.set_position(Position { scope, file, line, start, end, caller: None });
        self.b.function_mut().hints.library = false;
        self.set_inlining(Inlining::Always);
        if let Err(reason) = &function.prototype {
            self.b.call(
                self.linker.unsupported(format!("`{}` cannot be called: {reason}", function.symbol)),
                ir::Ty::Void,
                &[],
            );
            self.b.unreachable();
        }
        function.prototype.as_ref().ok()
    }

    fn first_element(&mut self, array: Value, storage: Storage) -> Value {
        let zero = self.int(0);
        self.b.emit(Op::AddressOf(Access::element(storage)), ir::Ty::I64, &[array, zero])
    }

    fn string_to_c(&mut self, text: Value) -> Value {
        let thread = self.b.thread();
        let bytes = self.b.call_runtime("ark_string_to_c", Effects::Reads, ir::Ty::Ref, &[thread, text]);
        self.first_element(bytes, Storage::U8)
    }

    fn java_to_c(&mut self, value: Value, ty: CType) -> Value {
        let pointer = |glue: &mut Self| match ty {
            CType::Array(element) => glue.first_element(value, element.storage),
            _ => glue.string_to_c(value),
        };
        match ty {
            CType::Object(_) => self.b.bitcast(value, ir::Ty::I64),
            CType::Array(_) | CType::String => {
                let is_present = self.is_present(value);
                self.choose(is_present, true, pointer, |glue| glue.b.constant(0i64))
            }
            _ => value,
        }
    }

    fn script_to_c(&mut self, value: Value, ty: CType) -> Value {
        let pointer = |glue: &mut Self| match ty {
            CType::Array(element) => {
                let is_typed_array = glue.is_script_instance(value, &typed_array_class(element.names().1));
                glue.require_type(is_typed_array, value, element.names().1);
                let view = glue.b.unbox(Kind::Object, value);
                glue.b.load(Access::field(ir::dynamic::TYPED_ARRAY, "data", Storage::I64), &[view])
            }
            _ => {
                let is_string = glue.b.is(Kind::String, value);
                glue.require_type(is_string, value, "a string");
                let text = glue.flat_string(value);
                glue.string_to_c(text)
            }
        };
        match ty {
            CType::Scalar(scalar) => self.scalar_value(value, scalar, scalar.names().0),
            CType::BigInt { is_unsigned } => {
                self.bigint_to_long(value, is_unsigned, Scalar { storage: Storage::I64, is_unsigned }.names().0)
            }
            CType::Object(class) => {
                let object = self.java_value(value, Ty::raw(class), &Default::default());
                self.java_to_c(object, ty)
            }
            CType::Array(_) | CType::String | CType::Void => {
                let is_null = self.b.is(Kind::Null, value);
                let is_present = self.b.unary(Unary::Not, is_null);
                self.choose(is_present, true, pointer, |glue| glue.b.constant(0i64))
            }
        }
    }

    fn c_to_script(&mut self, value: Value, ty: CType) -> Value {
        match ty {
            CType::Scalar(Scalar { storage: Storage::I64, is_unsigned }) => {
                let is_unsigned = self.b.constant(is_unsigned);
                self.helper("numberOfLong", ir::Ty::Val, &[value, is_unsigned])
            }
            CType::Scalar(Scalar { storage: Storage::I32, is_unsigned: true }) => {
                let whole = self.b.zero_extend(value);
                self.b.boxed(Kind::Whole, whole)
            }
            CType::Scalar(_) => self.scalar_to_script(value),
            CType::BigInt { is_unsigned } => self.long_to_bigint(value, is_unsigned),
            CType::String => {
                let is_present = self.is_present(value);
                self.choose(
                    is_present,
                    false,
                    |glue| glue.b.boxed(Kind::String, value),
                    |glue| glue.b.constant(Dynamic::Null),
                )
            }
            CType::Void | CType::Array(_) | CType::Object(_) => self.undefined(),
        }
    }

    /// Gives the result as Java has it.
    fn call_c(&mut self, function: &CFunction, prototype: &Prototype, args: &[Value]) -> Value {
        let (symbol, ty) = (format!("{}{}", ir::names::C_PREFIX, function.symbol), machine_type(prototype.result));
        let blocking = self.blocking_call(&symbol, prototype);
        let (thread, flag) =
            (self.b.thread(), Access::raw(offset_of!(abi::ThreadHead, is_alone) as i32, Storage::Bool));
        let is_alone = self.b.load(flag, &[thread]);
        let or_nothing = |glue: &mut Self, result| if ty == ir::Ty::Void { glue.int(0) } else { result };
        let directly = |glue: &mut Self| {
            let result = glue.b.call_runtime(&symbol, Effects::Writes, ty, args);
            or_nothing(glue, result)
        };
        let result = self.choose(is_alone, true, directly, |glue| {
            let result = glue.b.call(blocking, ty, args);
            or_nothing(glue, result)
        });
        // C leaves the high bits of a narrow result undefined.
        match prototype.result {
            CType::String => self.b.call_runtime("ark_string_from_c", Effects::Writes, ir::Ty::Ref, &[thread, result]),
            CType::Scalar(Scalar { storage: Storage::I8, .. }) => self.b.unary(Unary::Extend8, result),
            CType::Scalar(Scalar { storage: Storage::I16, .. }) => self.b.unary(Unary::Extend16, result),
            CType::Scalar(Scalar { storage: Storage::U8, .. }) => self.b.binary_with(Binary::And, result, 0xff),
            CType::Scalar(Scalar { storage: Storage::U16, .. }) => self.b.binary_with(Binary::And, result, 0xffff),
            _ => result,
        }
    }

    /// A function of its own, so that the only references that it can move while a pause reads its stack are
    /// the arguments, and those it has stored there.
    fn blocking_call(&self, symbol: &str, prototype: &Prototype) -> Symbol {
        let (params, result) =
            (prototype.params.iter().map(|(_, ty)| machine_type(*ty)).collect_vec(), machine_type(prototype.result));
        let pointers = prototype.params.iter().positions(|(_, ty)| value_type(*ty) == ir::Ty::Ref).collect_vec();
        let (name, symbol) = (format!("border.blocking:{symbol}{params:?}{pointers:?}{result}"), symbol.to_owned());
        self.linker.define_function(name, &params, result, move |glue| {
            const WORD: usize = size_of::<u64>();
            let (args, thread) = (glue.params(), glue.b.thread());
            glue.set_inlining(Inlining::Never);
            for (slot, &index) in pointers.iter().enumerate() {
                let area = glue.b.emit(Op::StackArea((pointers.len() * WORD) as u32), ir::Ty::I64, &[]);
                glue.b.store(Access::raw((slot * WORD) as i32, Storage::I64), &[area], args[index]);
            }
            for step in ["ark_save_registers", "ark_enter_c"] {
                glue.b.call_runtime(step, Effects::Writes, ir::Ty::Void, &[thread]);
            }
            let value = glue.b.call_runtime(&symbol, Effects::Writes, result, &args);
            glue.b.call_runtime("ark_leave_c", Effects::Writes, ir::Ty::Void, &[thread]);
            glue.b.ret((result != ir::Ty::Void).then_some(value));
        })
    }
}
