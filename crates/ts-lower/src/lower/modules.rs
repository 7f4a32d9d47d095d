//! Running modules, and what their code can ask of the module system.

use ir::dynamic::DynamicOp;
use ir::{Builder, Constant, Function, Kind, Symbol, Ty, Value};
use ts_syntax::Node;
use ts_syntax::SyntaxKind::*;

use super::Lowerer;
use crate::layout;
use crate::program::{Dependency, FunctionRef, ModuleId, Program, Referent};
use crate::scope::{self, BindingKind, MODULE_FUNCTION, MODULE_SCOPE};
use crate::syntax;

/// Runs the modules in order. The library keeps track only if one can wait, or be loaded later.
pub(crate) fn run_program(program: &Program<'_>) -> Function {
    let mut lowerer = Lowerer::synthetic(program, 0, Builder::new(layout::RUN_PROGRAM, &[], Ty::Void));
    if program.is_called_from_java
        || program.modules.iter().any(|module| module.is_async || module.loads_later || module.is_commonjs)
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
            "require" => return Some(self.helper("commonJsRequire", &[])),
            "__filename" => "moduleFile",
            "__dirname" => "moduleFolder",
            _ => return None,
        };
        let record = self.module_record(self.module);
        Some(self.helper(helper, &[record]))
    }

    /// Each module makes its own objects, so that the optimiser tells them apart. A `var` with one of the names that
    /// it is given starts with that value.
    pub(super) fn initialize_commonjs_variables(&mut self) {
        if self.program.modules[self.module].is_commonjs {
            let record = self.module_record(self.module);
            self.helper("openCommonJs", &[record]);
        }
        for name in ["module", "exports", "require", "__filename", "__dirname"] {
            let variable = self.scopes.declared_in(MODULE_SCOPE, name);
            if let Some(id) = variable.filter(|&id| self.scopes.bindings[id].kind == BindingKind::Var) {
                self.commonjs_name(name).into_iter().for_each(|value| self.store_binding(id, value));
            }
        }
    }

    /// Text is much smaller than the code that would build the value, and quicker to compile.
    pub(super) fn json_module(&mut self, export: Node<'a>) {
        let text = self.string(export.nth(0).text());
        let value = self.helper("parseJson", &[text]);
        self.scopes.resolve(export, "default").into_iter().for_each(|id| self.initialize(id, value));
    }

    /// Whether this is CommonJS's `require`, or one that `createRequire` made.
    fn is_require(&self, require: Node<'a>) -> bool {
        match self.scopes.resolve(require, "require").map(|id| self.scopes.bindings[id].declaration) {
            _ if syntax::makes_require(require) => true,
            Some(declaration) => {
                declaration.kind() == VAR_DECL && declaration.expr().is_some_and(syntax::makes_require)
            }
            None => self.program.modules[self.module].is_commonjs,
        }
    }

    /// Whether a module that cannot be loaded here fails only when it is asked for, since programs probe for optional ones.
    fn may_probe(&self, call: Node<'a>) -> bool {
        let is_caught = |outer: Node<'_>| outer.kind() == TRY_STMT && outer.nth(0).contains(call);
        call.ancestors().take_while(|outer| !outer.kind().is_function()).any(is_caught)
    }

    /// `require(name)` or `require.resolve(name)`.
    pub(super) fn require_call(&mut self, call: Node<'a>) -> Option<Value> {
        let require = syntax::require_of(call).filter(|&require| self.is_require(require))?;
        let is_tolerated = self.is_in_package() || self.may_probe(call);
        let Some(dependency) = self.program.modules[self.module].dependency(call) else {
            let message = "`require` needs the module's name as a literal, so that it can be built in";
            return Some(self.report_or_call(message, self.is_in_package(), "throwMissingModule"));
        };
        Some(match (dependency, self.program.required(dependency)) {
            (Dependency::Module(id), _) if require != call.nth(0) => self.string(&self.program.modules[id].path),
            (Dependency::Builtin(_), _) if require != call.nth(0) => self.value(call.last().nth(0)),
            // Packages load at their top what only some of their functions use.
            (Dependency::Builtin(_), Referent::Missing(message)) if !self.may_probe(call) => {
                self.report_or_call(&message, is_tolerated, "unsupportedModule")
            }
            (_, Referent::Missing(message)) => self.report_or_call(&message, is_tolerated, "throwMissingModule"),
            (Dependency::Module(id), referent) if !self.program.modules[id].is_commonjs => {
                let record = self.module_record(id);
                self.helper("evaluateRequired", &[record]);
                let has_default = matches!(referent, Referent::Namespace(_))
                    && self.program.export(dependency, "default".into()).is_some();
                let value = self.read_referent(referent);
                if has_default { self.helper("markedAsModule", &[record, value]) } else { value }
            }
            (_, referent) => self.read_referent(referent),
        })
    }

    pub(super) fn dynamic_import(&mut self, call: Node<'a>) -> Value {
        let Some(dependency) = self.program.modules[self.module].dependency(call) else {
            let message = "`import()` needs the module's name as a literal, so that it can be built in";
            return self.report_or_call(message, self.is_in_package(), "importMissingModule");
        };
        match (dependency, self.program.whole_module(dependency)) {
            (_, Referent::Missing(message)) => {
                let is_tolerated =
                    self.is_in_package() || self.may_probe(call) || matches!(dependency, Dependency::Missing(_));
                self.report_or_call(&message, is_tolerated, "importMissingModule")
            }
            (Dependency::Module(id), referent) => {
                let record = self.module_record(id);
                let is_commonjs = matches!(referent, Referent::CommonJsNamespace(_));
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
