//! The code of the stubs' methods, which is how Java calls TypeScript.

use std::mem::offset_of;
use std::sync::Arc;

use base_db::SourceFile;
use ir::dynamic::DynamicOp;
use ir::{Access, Class, Constant, Dynamic, Item, Kind, Op, Order, Storage, Value};
use itertools::Itertools;
use java_lower::names;
use java_sema::{Method, Ty};

use super::adapters::adapted_value;
use super::glue::Glue;
use super::type_arguments::Bindings;
use super::{Linker, path_of};
use crate::generated::generate;
use crate::locate::Stub;
use crate::stubs::{Action, Conversion, StubClass, StubMethod};

pub(super) struct ScriptClass {
    pub stub: StubClass,
    pub script: SourceFile,
}

impl Linker<'_> {
    pub(super) fn define_stubs(&mut self) {
        let db = self.db;
        let stubs = self.parts.files.iter().filter_map(|&file| Some((file, Stub::of(db, file)?.script))).collect_vec();
        for (file, script) in stubs {
            for stub in &generate(db, file).classes {
                let members = self.env.members(stub.id);
                for name in stub.methods.iter().map(|it| it.name).unique() {
                    let planned = stub.methods.iter().filter(|it| it.name == name);
                    members
                        .methods_named(name)
                        .zip(planned)
                        .for_each(|(method, plan)| self.define_stub_method(script, stub, method, plan));
                }
                self.stubs.insert(stub.id, ScriptClass { stub: stub.clone(), script });
            }
        }
    }

    fn define_stub_method(&self, script: SourceFile, class: &StubClass, method: &Arc<Method>, plan: &StubMethod) {
        let receiver = (!method.flags.is_static()).then_some(ir::Ty::Ref);
        let params = receiver.into_iter().chain(method.params.iter().map(|&ty| names::value_type(ty))).collect_vec();
        let is_nested = self.env.shape(class.id).outer.is_some();
        let (owner, method, plan) = (class.export.clone().filter(|_| is_nested), method.clone(), plan.clone());
        self.define_function(
            names::function(&self.env, &method),
            &params,
            names::value_type(method.result),
            move |glue| {
                glue.call_script(script, owner.as_deref(), &method, &plan);
            },
        );
    }
}

impl Glue<'_, '_> {
    pub fn require_thread(&mut self) {
        let (thread, flag) = (self.b.thread(), Access::raw(offset_of!(abi::ThreadHead, is_main) as i32, Storage::Bool));
        let is_main = self.b.load(flag.with(Order::Stable), &[thread]);
        self.b.check(is_main, names::support("Script::wrongThread()"), &[]);
    }

    /// Evaluates the module the first time. A class's initialiser does that, since the optimiser knows those.
    pub fn read_export(&mut self, script: SourceFile, name: &str) -> Value {
        let (linker, path) = (self.linker, path_of(self.linker.db, script));
        let Some((record, reader)) = linker.script().record_at(path).zip(linker.script().export_reader(path, name))
        else {
            return self.b.call(linker.unsupported(format!("{path} has no value named `{name}`")), ir::Ty::Val, &[]);
        };
        let evaluate = linker.define_function(format!("{record}$evaluate"), &[], ir::Ty::Void, move |glue| {
            let record = glue.b.constant(Constant::Object(record));
            glue.helper("evaluateForJava", ir::Ty::Void, &[record]);
            glue.b.ret(None);
        });
        let (name, parent) = (format!("{record}$class").as_str().into(), Some(names::OBJECT.into()));
        let class =
            linker.define_item(Item::Class(Class { name, parent, initializer: Some(evaluate), ..Class::default() }));
        self.b.emit(Op::Initialize(class), ir::Ty::Void, &[]);
        self.b.call(reader, ir::Ty::Val, &[])
    }

    /// `owner` is the export that the method is a member of, unless it is one itself.
    fn call_script(&mut self, script: SourceFile, owner: Option<&str>, method: &Method, plan: &StubMethod) {
        self.require_thread();
        let params = self.params();
        let (receiver, given) = params.split_at(usize::from(!method.flags.is_static()));
        let args = given.iter().zip(&method.params).zip(&plan.params);
        let mut args =
            args.map(|((&value, &ty), conversion)| self.script_argument(value, ty, *conversion)).collect_vec();
        let holder = match (plan.action, receiver, owner) {
            (Action::Construct, ..) => None,
            (_, &[adapter], _) => Some(self.b.load(adapted_value().with(Order::Stable), &[adapter])),
            (.., owner) => owner.map(|owner| self.read_export(script, owner)),
        };
        if let (Action::Write, Some(holder)) = (plan.action, holder) {
            let key = self.text(&plan.key);
            self.b.dynamic(DynamicOp::Set, &[holder, key, args[0]]);
            return self.b.ret(None);
        }
        let member = match holder {
            Some(holder) => self.get(holder, &plan.key),
            None => self.read_export(script, owner.unwrap_or(&plan.key)),
        };
        let (this, nothing) = (holder.unwrap_or_else(|| self.undefined()), self.undefined());
        let result = match (plan.action, args.pop_if(|_| plan.has_rest)) {
            (Action::Read | Action::Write, _) => member,
            (Action::Call, None) => self.b.dynamic(DynamicOp::Call, &[&[member, this], &args[..]].concat()),
            (Action::Construct, None) => self.b.dynamic(DynamicOp::Construct, &[&[member, member], &args[..]].concat()),
            (action, Some(rest)) => {
                let (new_target, fixed) =
                    (if action == Action::Call { nothing } else { member }, self.b.dynamic(DynamicOp::NewArray, &args));
                self.helper("applyWithRest", ir::Ty::Val, &[member, this, new_target, fixed, rest])
            }
        };
        if plan.action == Action::Construct {
            let none = self.null();
            self.attach(receiver[0], result, none, true);
        }
        let result = (method.result != Ty::VOID).then(|| self.script_result(result, method, plan, given));
        self.b.ret(result);
    }

    fn script_argument(&mut self, value: Value, ty: Ty, conversion: Conversion) -> Value {
        let mut value = self.script_value(value, ty, &Bindings::default());
        if conversion.is_array {
            value = self.helper("asScriptArray", ir::Ty::Val, &[value]);
        }
        if conversion.null_is_undefined && ty.is_reference() {
            let (is_null, nothing) = (self.b.is(Kind::Null, value), self.undefined());
            value = self.b.select(is_null, nothing, value);
        }
        value
    }

    fn script_result(&mut self, mut value: Value, method: &Method, plan: &StubMethod, given: &[Value]) -> Value {
        let (ty, unbound) = (method.result, Bindings::default());
        if plan.may_be_absent && ty.is_reference() {
            let (is_absent, null) = (self.b.is(Kind::Undefined, value), self.b.constant(Dynamic::Null));
            value = self.b.select(is_absent, null, value);
        }
        if ty.class_id().is_some_and(|class| class.name() == "java.util.List") {
            let is_array = self.helper("isScriptArray", ir::Ty::Bool, &[value]);
            self.return_when(is_array, |glue| {
                let java_type = glue.type_arguments(ty, &unbound);
                glue.view_as_list(value, java_type)
            });
        }
        // A `T` that came in as an `Integer` must go back as one.
        let alike = given
            .iter()
            .zip(&method.params)
            .find(|(_, param)| **param == ty && matches!(ty.kind(), java_sema::TyKind::Var(_)));
        if let Some((&argument, _)) = alike {
            for prim in [
                java_sema::Prim::Int,
                java_sema::Prim::Float,
                java_sema::Prim::Short,
                java_sema::Prim::Byte,
                java_sema::Prim::Char,
            ] {
                let is_present = self.is_present(argument);
                let is_boxed =
                    self.and(is_present, |glue| glue.b.is_instance(names::class_symbol(prim.boxed()), argument));
                self.return_when(is_boxed, |glue| glue.java_value(value, prim.boxed(), &unbound));
            }
        }
        self.java_value(value, ty, &unbound)
    }
}
