//! Running modules, and what their code can ask of the module system.

use ir::dynamic::DynamicOp;
use ir::{Builder, Constant, Function, Kind, Symbol, Ty, Value};
use ts_syntax::Node;

use super::Lowerer;
use crate::layout;
use crate::program::{Dependency, FunctionRef, ModuleId, Program, Referent};
use crate::scope::{self, MODULE_FUNCTION};

/// Runs the modules in order. The library keeps track only if one can wait, or be loaded later.
pub(crate) fn run_program(program: &Program<'_>) -> Function {
    let mut lowerer = Lowerer::synthetic(program, 0, Builder::new(layout::RUN_PROGRAM, &[], Ty::Void));
    if program.is_called_from_java
        || program.modules.iter().any(|module| module.is_async || module.has_dynamic_import || module.is_commonjs)
    {
        let entry = lowerer.module_record(0);
        lowerer.helper(if program.modules[0].is_commonjs { "requireModule" } else { "runEntryModule" }, &[entry]);
    } else {
        for module in program.evaluation_order() {
            let operands = [
                lowerer.b.constant(program.function_object(FunctionRef(module, MODULE_FUNCTION))),
                lowerer.undefined(),
            ];
            lowerer.dynamic(DynamicOp::Call, &operands);
        }
        lowerer.helper("finishEntryModule", &[]);
    }
    lowerer.b.ret(None);
    lowerer.finish()
}

/// `(namespace: ref, index: i32) -> val`: the current value of an export, which is a hole until it is initialised.
pub(crate) fn namespace_reader(program: &Program<'_>, name: Symbol, module: ModuleId) -> Function {
    let mut lowerer = Lowerer::synthetic(program, module, Builder::new(name, &[Ty::Ref, Ty::I32], Ty::Val));
    let (exports, beyond) = (program.exports(module), lowerer.b.new_block());
    let cases: Vec<_> = (0..exports.len() as i32).map(|index| (index, lowerer.b.new_block())).collect();
    lowerer.b.switch(lowerer.b.param(1), &cases, beyond);
    for ((_, block), (_, referent)) in cases.into_iter().zip(exports) {
        lowerer.b.switch_to(block);
        let value = lowerer.read_referent(referent);
        lowerer.b.ret(Some(value));
    }
    lowerer.finish()
}

/// `() -> val`: the current value of an export.
pub(crate) fn export_reader(program: &Program<'_>, name: Symbol, export: Referent) -> Function {
    let mut lowerer = Lowerer::synthetic(program, 0, Builder::new(name, &[], Ty::Val));
    lowerer.b.function_mut().hints.inlining = ir::Inlining::Always;
    let value = lowerer.read_referent(export);
    lowerer.b.ret(Some(value));
    lowerer.finish()
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn module_record(&mut self, module: ModuleId) -> Value {
        self.b.constant(Constant::Object(self.program.module_record(module)))
    }

    pub(super) fn import_meta(&mut self) -> Value {
        let record = self.module_record(self.module);
        self.helper("importMeta", &[record])
    }

    /// The names that a CommonJS module is given.
    pub(super) fn commonjs_name(&mut self, name: &str) -> Option<Value> {
        let helper = match name {
            _ if !self.program.modules[self.module].is_commonjs => return None,
            "module" => "commonJsModule",
            "exports" | scope::THIS => "commonJsExports",
            "require" => "commonJsRequire",
            "__filename" => "moduleFile",
            "__dirname" => "moduleFolder",
            _ => return None,
        };
        let record = self.module_record(self.module);
        Some(self.helper(helper, &[record]))
    }

    /// `require("name")`, in a CommonJS module.
    pub(super) fn require_call(&mut self, call: Node<'a>) -> Option<Value> {
        let module = &self.program.modules[self.module];
        let dependency =
            module.dependency(call).filter(|_| module.is_commonjs && self.scopes.resolve(call, "require").is_none())?;
        Some(match (dependency, self.program.required(dependency)) {
            // Programs probe for optional modules, so a missing one fails only when it is asked for.
            (_, Referent::Missing(message)) => {
                let message = self.string(&message);
                self.helper("throwMissingModule", &[message])
            }
            (Dependency::Module(id), referent) => {
                let record = self.module_record(id);
                self.helper("requireModule", &[record]);
                self.read_referent(referent)
            }
            (_, referent) => self.read_referent(referent),
        })
    }

    pub(super) fn dynamic_import(&mut self, call: Node<'a>) -> Value {
        let Some(dependency) = self.program.modules[self.module].dependency(call) else {
            return self.unsupported("`import()` needs the module's name as a literal, so that it can be built in");
        };
        match (dependency, self.program.whole_module(dependency)) {
            (_, Referent::Missing(message)) => {
                let message = self.string(&message);
                self.helper("importMissingModule", &[message])
            }
            (Dependency::Module(id), referent) => {
                let record = self.module_record(id);
                let is_commonjs = matches!(referent, Referent::CommonJs(..));
                let namespace = if is_commonjs { self.undefined() } else { self.read_referent(referent) };
                let record = self.b.boxed(Kind::Foreign, record);
                self.helper("importModule", &[record, namespace])
            }
            (_, referent) => {
                let operands = [self.undefined(), self.read_referent(referent)];
                self.helper("importModule", &operands)
            }
        }
    }
}
