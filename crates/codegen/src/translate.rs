//! Translates `lir`'s blocks, constants and calls to Cranelift's IR.
//!
//! Compiled functions use the `tail` convention, under which a handler expects no register to be
//! kept, so unwinding needs only frame pointers. The pinned register holds the thread.

use cranelift_codegen::ir::{self as clif, AbiParam, BlockArg, InstBuilder, Signature, types};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_entity::SecondaryMap;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Switch};
use indexmap::IndexSet;
use ir::cfg::Loops;
use ir::{Block, Constant, Edge, Function, Inlining, Op, Terminator, Ty, Value};
use rustc_hash::FxHashMap;

use crate::compile::Reference;
use crate::invariants;

pub(crate) struct Translated {
    pub function: clif::Function,
    /// What the index of each external name stands for.
    pub references: Vec<Reference>,
}

pub(crate) const UNREACHABLE: clif::TrapCode = clif::TrapCode::unwrap_user(1);

pub(crate) fn clif_type(ty: Ty) -> clif::Type {
    match ty {
        Ty::Void | Ty::Bool => types::I8,
        Ty::I32 => types::I32,
        Ty::I64 | Ty::Ref | Ty::Val => types::I64,
        Ty::F32 => types::F32,
        Ty::F64 => types::F64,
        Ty::Vector => types::I8X16,
    }
}

fn signature(convention: CallConv, params: impl IntoIterator<Item = Ty>, result: Ty) -> Signature {
    let param = |ty: Ty| {
        let param = AbiParam::new(clif_type(ty));
        if ty == Ty::Bool && convention == CallConv::SystemV { param.uext() } else { param }
    };
    let returns = Vec::from_iter((result != Ty::Void).then(|| param(result)));
    Signature { params: params.into_iter().map(param).collect(), returns, call_conv: convention }
}

pub(crate) fn translate(source: &Function, isa: &dyn TargetIsa) -> Translated {
    let convention = if source.hints.inlining == Inlining::Preserving { CallConv::PreserveAll } else { CallConv::Tail };
    build(source, signature(convention, source.param_types(), source.result), isa, |this| this.body())
}

/// The C function that [`abi::THREAD_ENTRY`] names.
pub(crate) fn thread_entry(isa: &dyn TargetIsa) -> Translated {
    let source = Function::new(abi::THREAD_ENTRY, &[Ty::I64; 2], Ty::Void);
    build(&source, signature(CallConv::SystemV, source.param_types(), Ty::Void), isa, |this| {
        let entry = this.builder.create_block();
        this.builder.append_block_params_for_function_params(entry);
        this.builder.switch_to_block(entry);
        let [thread, function] = [0, 1].map(|index| this.builder.block_params(entry)[index]);
        this.builder.ins().set_pinned_reg(thread);
        let no_arguments = this.builder.import_signature(signature(CallConv::Tail, [], Ty::Void));
        this.builder.ins().call_indirect(no_arguments, function, &[]);
        let end =
            this.import(Reference::Runtime("ark_thread_end".into()), signature(CallConv::SystemV, [Ty::I64], Ty::Void));
        this.builder.ins().call(end, &[thread]);
        this.builder.ins().trap(UNREACHABLE);
    })
}

fn build(
    source: &Function,
    signature: Signature,
    isa: &dyn TargetIsa,
    emit: impl FnOnce(&mut Translator<'_>),
) -> Translated {
    let mut function = clif::Function::with_name_signature(clif::UserFuncName::default(), signature);
    let mut context = FunctionBuilderContext::new();
    let mut this = Translator {
        source,
        builder: FunctionBuilder::new(&mut function, &mut context),
        values: SecondaryMap::new(),
        blocks: SecondaryMap::new(),
        references: IndexSet::new(),
        imports: FxHashMap::default(),
        stack_area: None,
        is_hot: SecondaryMap::new(),
        is_cold: false,
        hidden_zero: None,
    };
    emit(&mut this);
    this.builder.seal_all_blocks();
    this.builder.finalize(isa.frontend_config());
    let references = this.references.into_iter().collect();
    Translated { function, references }
}

pub(crate) struct Translator<'a> {
    pub source: &'a Function,
    pub builder: FunctionBuilder<'a>,
    values: SecondaryMap<Value, Option<clif::Value>>,
    blocks: SecondaryMap<Block, Option<clif::Block>>,
    references: IndexSet<Reference>,
    imports: FxHashMap<(Reference, Signature), clif::FuncRef>,
    pub stack_area: Option<clif::StackSlot>,
    /// The values that blocks which are not cold define.
    is_hot: SecondaryMap<Value, bool>,
    /// Of the current block.
    is_cold: bool,
    /// A zero that Cranelift cannot see through, if the current block has made one.
    hidden_zero: Option<clif::Value>,
}

impl Translator<'_> {
    fn body(&mut self) {
        let source = self.source;
        let (cfg, dominators, loops) = ir::cfg::analyze(source);
        let invariants = invariants::at_risk(source, &cfg, &dominators, &loops);
        for &block in &cfg.order {
            let copy = *self.blocks[block].insert(self.builder.create_block());
            if source[block].cold && block != Function::ENTRY {
                self.builder.set_cold_block(copy);
            }
            source[block]
                .params
                .iter()
                .chain(&source[block].insts)
                .for_each(|&value| self.is_hot[value] = !source[block].cold);
            for &param in &source[block].params {
                self.values[param] = Some(self.builder.append_block_param(copy, clif_type(source[param].ty)));
            }
        }
        let area = source
            .insts()
            .filter_map(|inst| if let Op::StackArea(size) = source[inst].op { Some(size) } else { None })
            .max();
        self.stack_area = area.map(|size| {
            self.builder.create_sized_stack_slot(clif::StackSlotData::new(clif::StackSlotKind::ExplicitSlot, size, 3))
        });

        for block in cfg.order {
            self.builder.switch_to_block(self.block(block));
            let data = &source[block];
            (self.is_cold, self.hidden_zero) = (data.cold, None);
            for (index, &inst) in data.insts.iter().enumerate() {
                self.builder.set_srcloc(
                    source[inst].pos.map_or_else(clif::SourceLoc::default, |pos| clif::SourceLoc::new(pos.as_u32())),
                );
                let handler = match &data.terminator {
                    Terminator::Try([_, handler]) if index + 1 == data.insts.len() && source[inst].op.may_throw() => {
                        Some(handler)
                    }
                    _ => None,
                };
                let is_call = matches!(
                    source[inst].op,
                    Op::Call(_) | Op::CallIndirect | Op::CallRuntime(..) | Op::CallPreserving(_)
                );
                let operand = |&arg: &Value| if is_call { self.passed(arg) } else { self.value(arg) };
                let args: Vec<clif::Value> = source[inst].args.iter().map(operand).collect();
                self.values[inst] = if is_call { self.call(inst, &args, handler) } else { self.operation(inst, &args) };
                if invariants.contains(&inst) {
                    self.compute_here(inst);
                }
            }
            self.terminator(block, &loops);
        }
    }

    fn block(&self, block: Block) -> clif::Block {
        self.blocks[block].expect("edges lead to reachable blocks")
    }

    fn value(&mut self, value: Value) -> clif::Value {
        let Some(constant) = self.source.as_constant(value) else {
            return self.values[value].expect("definitions come before uses");
        };
        match constant {
            Constant::F32(bits) => self.builder.ins().f32const(clif::immediates::Ieee32::with_bits(bits)),
            Constant::F64(bits) => self.builder.ins().f64const(clif::immediates::Ieee64::with_bits(bits)),
            Constant::I32(number) => self.builder.ins().iconst(types::I32, i64::from(number as u32)),
            Constant::Function(name) => {
                let function = self.import(Reference::Function(name), Signature::new(CallConv::Tail));
                self.builder.ins().func_addr(types::I64, function)
            }
            Constant::Address(name) => {
                let name = self.external_name(Reference::Data(name));
                let symbol = clif::GlobalValueData::Symbol { name, offset: 0.into(), colocated: false, tls: false };
                let symbol = self.builder.create_global_value(symbol);
                self.builder.ins().symbol_value(types::I64, symbol)
            }
            _ => self
                .builder
                .ins()
                .iconst(clif_type(constant.ty()), constant.as_int().expect("lir has only numbers and addresses")),
        }
    }

    /// A value as an argument. The register allocator gives a value one register for as long as it can,
    /// so a cold call that wants it in a certain one would make a hot loop shuffle. Such a call gets a copy.
    fn passed(&mut self, value: Value) -> clif::Value {
        let (original, ty) = (self.value(value), self.source[value].ty);
        if !(self.is_cold && self.is_hot[value] && ty.is_int()) {
            return original;
        }
        let zero = self.hidden_zero(clif_type(ty));
        self.builder.ins().iadd(original, zero)
    }

    /// A copy that stays where it is made, since for all that Cranelift knows it may trap.
    pub fn pinned_copy(&mut self, original: clif::Value) -> clif::Value {
        let zero = self.hidden_zero(self.builder.func.dfg.value_type(original));
        self.builder.ins().uadd_overflow_trap(original, zero, UNREACHABLE)
    }

    /// Stores a value where nothing reads it, which is the cheapest use that Cranelift keeps in place.
    fn compute_here(&mut self, value: Value) {
        let (value, word) = (self.value(value), clif::StackSlotData::new(clif::StackSlotKind::ExplicitSlot, 8, 3));
        let slot = self.builder.create_sized_stack_slot(word);
        self.builder.ins().stack_store(types::I64, value, slot, 0);
    }

    fn hidden_zero(&mut self, ty: clif::Type) -> clif::Value {
        let zero = *self.hidden_zero.get_or_insert_with(|| {
            let threads = [(); 2].map(|()| self.builder.ins().get_pinned_reg(types::I64));
            self.builder.ins().isub(threads[0], threads[1])
        });
        if ty == types::I32 { self.builder.ins().ireduce(ty, zero) } else { zero }
    }

    fn external_name(&mut self, reference: Reference) -> clif::ExternalName {
        let index = self.references.insert_full(reference).0 as u32;
        clif::ExternalName::user(
            self.builder.func.declare_imported_user_function(clif::UserExternalName::new(0, index)),
        )
    }

    fn import(&mut self, reference: Reference, signature: Signature) -> clif::FuncRef {
        let key = (reference, signature);
        self.imports.get(&key).copied().unwrap_or_else(|| {
            let (name, signature) = (self.external_name(reference), self.builder.import_signature(key.1.clone()));
            let function =
                self.builder.import_function(clif::ExtFuncData { name, signature, colocated: true, patchable: false });
            self.imports.insert(key, function);
            function
        })
    }

    fn call(&mut self, inst: Value, args: &[clif::Value], handler: Option<&Edge>) -> Option<clif::Value> {
        let source = self.source;
        let (convention, target) = match source[inst].op {
            Op::Call(name) => (CallConv::Tail, Some(Reference::Function(name))),
            Op::CallPreserving(name) => (CallConv::PreserveAll, Some(Reference::Function(name))),
            Op::CallRuntime(name, _) => (CallConv::SystemV, Some(Reference::Runtime(name))),
            _ => (CallConv::Tail, None),
        };
        let first = usize::from(target.is_none());
        let signature =
            signature(convention, source[inst].args[first..].iter().map(|&arg| source[arg].ty), source[inst].ty);
        let callee = target.map(|target| self.import(target, signature.clone()));
        let signature = match callee {
            Some(callee) => self.builder.func.dfg.ext_funcs[callee].signature,
            None => self.builder.import_signature(signature),
        };
        let Some(handler) = handler else {
            let call = match callee {
                Some(callee) => self.builder.ins().call(callee, args),
                None => self.builder.ins().call_indirect(signature, args[0], &args[1..]),
            };
            return self.builder.inst_results(call).first().copied();
        };

        let next = self.builder.create_block();
        if self.builder.current_block().is_some_and(|block| self.builder.func.layout.is_cold(block)) {
            self.builder.set_cold_block(next);
        }
        let result =
            (source[inst].ty != Ty::Void).then(|| self.builder.append_block_param(next, clif_type(source[inst].ty)));
        let (handler_block, handler_args) = self.edge(handler);
        let pool = &mut self.builder.func.dfg.value_lists;
        let returned = clif::BlockCall::new(next, result.map(|_| BlockArg::TryCallRet(0)), pool);
        let thrown = clif::ExceptionTableItem::Default(clif::BlockCall::new(handler_block, handler_args, pool));
        let table =
            self.builder.func.dfg.exception_tables.push(clif::ExceptionTableData::new(signature, returned, [thrown]));
        match callee {
            Some(callee) => self.builder.ins().try_call(callee, args, table),
            None => self.builder.ins().try_call_indirect(args[0], &args[1..], table),
        };
        self.builder.switch_to_block(next);
        result
    }

    fn edge(&mut self, edge: &Edge) -> (clif::Block, Vec<BlockArg>) {
        let stays_cold = self.source[edge.block].cold;
        (
            self.block(edge.block),
            edge.args.iter().map(|&arg| if stays_cold { self.passed(arg) } else { self.value(arg) }.into()).collect(),
        )
    }

    fn jump(&mut self, edge: &Edge) {
        let (block, args) = self.edge(edge);
        self.builder.ins().jump(block, &args);
    }

    fn terminator(&mut self, block: Block, loops: &Loops) {
        let terminator = &self.source[block].terminator;
        let operand = terminator.operand().map(|value| self.value(value));
        match (terminator, operand) {
            (Terminator::Return(_), _) => drop(self.builder.ins().return_(operand.as_slice())),
            (Terminator::Jump(edge) | Terminator::Try([edge, _]), _) => self.jump(edge),
            (Terminator::Branch(_, [yes, no]) | Terminator::Guard(_, [yes, no]), Some(condition)) => {
                // Cranelift puts the second edge's blocks first. If those leave a loop, they split it in the code,
                // and nothing in the rest of it is hoisted.
                let loops_kept = |edge: &Edge| loops.around(block).filter(|&it| loops.contains(it, edge.block)).count();
                let (condition, yes, no) = if loops_kept(no) < loops_kept(yes) {
                    (self.negate(condition), no, yes)
                } else {
                    (condition, yes, no)
                };
                let ((yes, yes_args), (no, no_args)) = (self.edge(yes), self.edge(no));
                self.builder.ins().brif(condition, yes, &yes_args, no, &no_args);
            }
            (Terminator::Switch(_, cases, edges), Some(value)) => self.switch(value, cases, edges),
            _ => drop(self.builder.ins().trap(UNREACHABLE)),
        }
    }

    /// Cranelift's switch takes no arguments, so an edge that has some gets a block of its own.
    fn switch(&mut self, value: clif::Value, cases: &[i32], edges: &[Edge]) {
        /// So many comparisons cost less than a jump through a table.
        const MOST_COMPARED: usize = 4;
        let target =
            |edge: &Edge| if edge.args.is_empty() { self.block(edge.block) } else { self.builder.create_block() };
        let targets: Vec<clif::Block> = edges.iter().map(target).collect();
        let mut switch = Switch::new();
        for (&case, &target) in cases.iter().zip(&targets) {
            if cases.len() > MOST_COMPARED {
                switch.set_entry(u128::from(case as u32), target);
                continue;
            }
            let (is_case, next) = (
                self.builder.ins().icmp_imm_s(clif::condcodes::IntCC::Equal, value, i64::from(case)),
                self.builder.create_block(),
            );
            self.builder.ins().brif(is_case, target, &[], next, &[]);
            self.builder.switch_to_block(next);
        }
        switch.emit(&mut self.builder, value, targets[cases.len()]);
        for (edge, target) in edges.iter().zip(targets).filter(|(edge, _)| !edge.args.is_empty()) {
            self.builder.switch_to_block(target);
            // One edge's block does not dominate the next one's.
            self.hidden_zero = None;
            self.jump(edge);
        }
    }
}
