//! Method calls and object creation.
//!
//! Constructors take only their written parameters. An enclosing instance, captured variables and an
//! enum constant's name are stored in the new object before its constructor runs.

use ir::{Access, Op, Storage, Symbol, Value};
use java_sema::{Call, ClassId, ExprId, Flags, Method, Name, Ty, known};

use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names::{self, value_type};

impl Emitter<'_, '_> {
    fn arguments(&mut self, call: &Call) -> Vec<Value> {
        let argument = |(&arg, &param): (&ExprId, &Ty)| self.value(arg, param);
        call.args.iter().zip(&call.method.params).map(argument).collect()
    }

    pub(crate) fn call(&mut self, call: &Call) -> Typed {
        let method = &call.method;
        if let Some(value) = self.intrinsic(call) {
            return self.typed(value, method.result);
        }
        let receiver = call.receiver.map(|id| (self.expr(id), self.env.erasure(self.part.body[id].ty)));
        let receiver = receiver.filter(|_| !method.flags.is_static()).map(|(value, written)| {
            let ty = if self.env.is_subtype(written, Ty::raw(method.class)) { written } else { Ty::raw(method.class) };
            let ty = if Ty::raw(method.class) == known().object { value.ty } else { ty };
            Typed { value: self.cast(value, ty), ty }
        });
        let args = self.arguments(call);
        self.at(call.name_range);
        if let Some((receiver, source)) = receiver.zip(call.receiver) {
            self.check_receiver(receiver.value, source, method);
        }
        let value = self.invoke(method, receiver, &args, call.is_super);
        self.typed(value, method.result)
    }

    pub(crate) fn invoke(&mut self, method: &Method, receiver: Option<Typed>, args: &[Value], is_exact: bool) -> Value {
        let result = value_type(method.result);
        let Some(receiver) = receiver else {
            self.initialize(method.class);
            return self.b.call(names::function(self.env, method), result, args);
        };
        self.check_not_null(receiver.value);
        let args = [&[receiver.value], args].concat();
        let is_final =
            method.flags.intersects(Flags::FINAL | Flags::PRIVATE) || self.env.shape(method.class).flags.is_final();
        if is_exact || is_final {
            return self.b.call(names::function(self.env, method), result, &args);
        }
        let is_object_method = Ty::raw(method.class) == known().object;
        let class = receiver.ty.class_id().filter(|&it| !(is_object_method && self.env.shape(it).is_interface()));
        let (class, selector) = (class.unwrap_or(method.class).name().into(), names::selector(self.env, method));
        self.b.emit(Op::CallVirtual { class, selector }, result, &args)
    }

    /// Calls a method that the language itself needs, such as `hasNext`. It has no overloads.
    pub(crate) fn invoke_named(&mut self, receiver: Typed, name: &str, args: &[Value]) -> Value {
        // A preview lowers records whose components have unknown types.
        let class = self.env.member_sources(receiver.ty).first().copied();
        let class = class.unwrap_or_else(|| self.env.member_sources(known().object)[0]);
        let methods = self.env.methods_named(class, Name::new(name));
        let method = methods.iter().find(|method| method.params.len() == args.len()).expect("the library has it");
        self.invoke(method, Some(receiver), args, false)
    }

    fn outer_argument(&mut self, call: &Call) -> Option<Value> {
        let outer = self.value(call.receiver?, known().object);
        self.check_not_null(outer);
        Some(outer)
    }

    /// Does the work of `Enum`'s constructor.
    pub(crate) fn name_enum_constant(&mut self, constant: Value, name: Value, ordinal: Value) {
        self.b.store(Access::field(names::ENUM, "name", Storage::Ref), &[constant], name);
        self.b.store(Access::field(names::ENUM, "ordinal", Storage::I32), &[constant], ordinal);
    }

    /// `constant` is the name and ordinal of an enum constant.
    pub(crate) fn instantiate(&mut self, call: &Call, constant: Option<(Name, usize)>) -> Value {
        let (method, class) = (&call.method, call.method.class);
        if call.inherited.is_some() {
            self.local_class(class, call.inherited.as_deref());
        }
        self.at(call.name_range);
        self.initialize(class);
        let (outer, mut args) = (self.outer_argument(call), self.arguments(call));
        self.at(call.name_range);
        if names::is_string_factory(method) {
            return self.b.call(names::function(self.env, method), ir::Ty::Ref, &args);
        }
        let object = self.b.new_object(class.name());
        match &call.inherited {
            Some(inherited) => {
                self.bind_environment(object, class, None);
                self.bind_environment(object, inherited.class, outer);
            }
            None => self.bind_environment(object, class, outer),
        }
        if let Some((name, ordinal)) = constant {
            let (name, ordinal) = (self.text(&name), self.int(ordinal));
            self.name_enum_constant(object, name, ordinal);
        }
        args.insert(0, object);
        self.construct_within(outer, method, args);
        object
    }

    /// In a class file, an inner class's constructor takes the enclosing instance before its written parameters.
    fn construct_within(&mut self, outer: Option<Value>, constructor: &Method, mut args: Vec<Value>) {
        let enclosing = self.env.shape(constructor.class).outer_instance();
        let Some((outer, class)) = outer.zip(enclosing).filter(|_| self.env.class_file(constructor.class).is_some())
        else {
            return self.construct(constructor, &args);
        };
        let mut constructor = constructor.clone();
        constructor.params.insert(0, Ty::raw(class));
        args.insert(1, outer);
        self.construct(&constructor, &args);
    }

    /// Calls a constructor, unless it is one that has nothing to do.
    pub(crate) fn construct(&mut self, constructor: &Method, args: &[Value]) {
        if ![known().object, known().enum_base, known().record_base].contains(&Ty::raw(constructor.class)) {
            self.b.call(names::function(self.env, constructor), ir::Ty::Void, args);
        }
    }

    pub(crate) fn constructor_call(&mut self, call: &Call) -> Value {
        let (outer, mut args) = (self.outer_argument(call), self.arguments(call));
        let Some(this) = self.this else {
            // One of `String`'s constructors, which are factories.
            if names::is_string_factory(&call.method) {
                let string = self.b.call(names::function(self.env, &call.method), ir::Ty::Ref, &args);
                self.b.ret(Some(string));
            }
            return self.int(0);
        };
        self.at(call.name_range);
        let is_super = call.method.class != self.class;
        if is_super {
            self.bind_environment(this, call.method.class, outer);
        }
        args.insert(0, this);
        self.construct_within(outer, &call.method, args);
        if is_super {
            self.initialize_fields(this);
        }
        this
    }

    pub(crate) fn initialize_fields(&mut self, this: Value) {
        if self.cx.has_field_code.contains(&self.class) {
            self.b.call(field_initializer(self.class), ir::Ty::Void, &[this]);
        }
    }
}

/// The function that runs a class's instance initializers.
pub(crate) fn field_initializer(class: ClassId) -> Symbol {
    names::member(class.name(), "<fields>()")
}
