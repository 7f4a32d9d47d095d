//! The library's structs, the machine types of its annotations, and its functions' signatures.

use std::rc::Rc;

use ir::dynamic::DynamicOp;
use ir::{Access, Binary, Class, Compare, Effects, Field, Item, Kind, Op, Storage, Symbol, Ty, Unary};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::{Definition, FunctionRef, ModuleId, Program, Referent};
use crate::syntax::{self, member_name, name_of, pragma, pragma_word};
use crate::types::{RefType, Signature, Target, Type, storage_named};

/// A class with the `@struct` pragma. If it is `declare`d, the compiler has its own item for it.
pub struct Struct<'a> {
    pub name: Symbol,
    pub item: Symbol,
    pub module: ModuleId,
    pub node: Node<'a>,
    pub parent: Option<Rc<Struct<'a>>>,
    pub tag: Option<Kind>,
    pub element: Option<(Storage, Type)>,
}

impl<'a> Struct<'a> {
    pub fn lineage(&self) -> impl Iterator<Item = &Struct<'a>> {
        std::iter::successors(Some(self), |class| class.parent.as_deref())
    }

    pub fn ty(&self) -> Type {
        Type::Ref(RefType { class: self.name, tag: self.tag, nullable: false })
    }

    /// The declarations of the fields that it adds.
    pub fn fields(&self) -> impl Iterator<Item = Node<'a>> {
        let parameters = syntax::parameters(self.node).into_iter().filter(|param| param.has(Flags::PARAMETER_PROPERTY));
        parameters.chain(self.node.all(PROPERTY))
    }

    fn own_method(&self, name: Symbol) -> Option<Node<'a>> {
        self.node.all(METHOD).find(|method| name_of(member_name(*method)) == name)
    }
}

fn is_virtual(method: Node<'_>) -> bool {
    method.has(Flags::ABSTRACT | Flags::OVERRIDE) || pragma(method, "virtual").is_some()
}

impl<'a> Program<'a> {
    fn struct_declaration(&self, name: Symbol) -> Option<(ModuleId, Node<'a>)> {
        self.script_names
            .get(&name)
            .copied()
            .filter(|&(_, node)| node.kind() == CLASS_DECL && pragma(node, "struct").is_some())
    }

    /// `@tag` says what a struct and its subclasses are as dynamic values. They are `foreign` otherwise.
    fn struct_tag(&self, node: Node<'a>) -> Option<Kind> {
        match (pragma_word(node, "tag"), syntax::base_of(node).and_then(|base| self.struct_declaration(name_of(base))))
        {
            (Some(word), _) => Kind::from_word(word),
            (None, Some((_, parent))) => self.struct_tag(parent),
            (None, None) => Some(Kind::Foreign),
        }
    }

    pub(crate) fn struct_named(&self, name: Symbol) -> Option<Rc<Struct<'a>>> {
        if let Some(known) = self.structs.borrow().get(&name) {
            return Some(known.clone());
        }
        let (module, node) = self.struct_declaration(name)?;
        let item = pragma_word(node, "struct").map_or_else(|| format!("js.{name}"), str::to_owned);
        if !node.has(Flags::DECLARE) {
            self.define(&item, || Definition::Struct(name));
        }
        let class = Rc::new(Struct {
            name,
            item: item.as_str().into(),
            module,
            node,
            parent: syntax::base_of(node).and_then(|base| self.struct_named(name_of(base))),
            tag: self.struct_tag(node),
            element: node.child(INDEX_SIGNATURE).map(|signature| self.stored_type(signature)),
        });
        self.structs.borrow_mut().insert(name, class.clone());
        Some(class)
    }

    /// The struct that an expression names.
    pub(crate) fn struct_at(&self, module: ModuleId, node: Node<'_>) -> Option<Rc<Struct<'a>>> {
        let is_shadowed = || {
            self.scopes(module)
                .resolve(node, name_of(node))
                .is_some_and(|id| self.scopes(module).bindings[id].declaration.kind() != CLASS_DECL)
        };
        (self.is_library() && node.kind() == NAME_REF && !is_shadowed()).then(|| self.struct_named(name_of(node)))?
    }

    /// What a type means to the machine. Every type but the library's own is a `val`.
    pub(crate) fn machine_type(&self, node: Node<'_>) -> Type {
        match node.kind() {
            _ if !self.is_library() => Type::VAL,
            PAREN_TYPE => self.machine_type(node.nth(0)),
            TYPE_PREDICATE => Type::BOOL,
            KEYWORD_TYPE if matches!(node.text(), "void" | "never") => Type::Plain(Ty::Void),
            UNION_TYPE if node.children().len() == 2 && node.last().text() == "null" => {
                match self.machine_type(node.nth(0)) {
                    Type::Ref(reference) => Type::Ref(RefType { nullable: true, ..reference }),
                    _ => Type::VAL,
                }
            }
            TYPE_REF => match (storage_named(node.text()), self.struct_declaration(name_of(node.nth(0)))) {
                (Some(storage), _) => Type::Plain(storage.ty()),
                (_, Some((_, class))) => {
                    Type::Ref(RefType { class: name_of(node.nth(0)), tag: self.struct_tag(class), nullable: false })
                }
                _ => Type::VAL,
            },
            _ => Type::VAL,
        }
    }

    pub(crate) fn annotated_type(&self, declaration: Node<'_>) -> Option<Type> {
        declaration.ty().map(|ty| self.machine_type(ty))
    }

    fn stored_type(&self, declaration: Node<'_>) -> (Storage, Type) {
        let ty = self.annotated_type(declaration).unwrap_or(Type::VAL);
        (declaration.ty().and_then(|ty| storage_named(ty.text())).unwrap_or(ty.ty().storage()), ty)
    }

    pub(crate) fn field(&self, class: &Struct<'a>, name: Symbol) -> Option<(Access, Type)> {
        class.lineage().find_map(|owner| {
            let (storage, ty) = self.stored_type(owner.fields().find(|field| name_of(member_name(*field)) == name)?);
            Some((Access::field(owner.item, name, storage), ty))
        })
    }

    /// How to call a method. The receiver is the first parameter.
    pub(crate) fn method(&self, class: &Struct<'a>, name: Symbol, is_super: bool) -> Option<Signature> {
        let (owner, method) = class.lineage().find_map(|owner| Some((owner, owner.own_method(name)?)))?;
        let op = match is_virtual(method) && !is_super {
            true => Op::CallVirtual { class: class.item, selector: name },
            false => Op::Call(self.direct(self.function_ref(owner.module, method))),
        };
        Some(self.signature(method, Target::Op(op), Some(owner.ty())))
    }

    /// How to initialise an instance, unless there is nothing to do.
    pub(crate) fn struct_constructor(&self, class: &Struct<'a>) -> Option<Signature> {
        let initialises = |class: &&Struct<'a>| {
            syntax::constructor_of(class.node).is_some() || class.node.all(PROPERTY).any(|field| field.expr().is_some())
        };
        let owner = class.lineage().find(initialises)?;
        let declarer = owner.lineage().find(|class| syntax::constructor_of(class.node).is_some()).unwrap_or(owner);
        let target = Target::Op(Op::Call(self.direct(self.function_ref(owner.module, owner.node))));
        Some(Signature { result: Type::Plain(Ty::Void), ..self.signature(declarer.node, target, Some(owner.ty())) })
    }

    fn signature(&self, function: Node<'_>, target: Target, receiver: Option<Type>) -> Signature {
        let params =
            syntax::parameters(function).into_iter().map(|param| self.annotated_type(param).unwrap_or(Type::VAL));
        let predicate = function.child(TYPE_PREDICATE).and_then(|predicate| self.annotated_type(predicate));
        Signature {
            target,
            params: receiver.into_iter().chain(params).collect(),
            result: self.annotated_type(function).unwrap_or(Type::VAL),
            diverges: function.ty().is_some_and(|ty| ty.text() == "never"),
            predicate: predicate.filter(|&ty| ty != Type::VAL),
        }
    }

    /// The signature that a function is lowered with by [`Program::direct`].
    pub(crate) fn own_signature(&self, function: FunctionRef) -> Signature {
        let node = self.function_node(function);
        let owner = if node.kind().is_class() { node } else { node.parent() };
        let class =
            owner.child(NAME).filter(|_| owner.kind().is_class()).and_then(|name| self.struct_named(name_of(name)));
        let constructor = class.as_ref().filter(|_| node == owner).and_then(|class| self.struct_constructor(class));
        constructor.unwrap_or_else(|| {
            self.signature(node, Target::Op(Op::Call(self.direct(function))), class.map(|class| class.ty()))
        })
    }

    fn direct(&self, function: FunctionRef) -> Symbol {
        let node = self.function_node(function);
        let name = match pragma_word(node, "symbol") {
            Some(given) => given.to_owned(),
            None if self.modules[function.0].has_module_syntax => format!("{}$direct", self.function_name(function)),
            None if node.kind().is_class() => format!("js.{}.constructor", syntax::function_name(node)),
            None => format!("js.{}", self.scopes(function.0).functions[function.1].path),
        };
        self.define(&name, || Definition::Direct(function))
    }

    /// How to call the library's top-level function that `callee` names, if it needs no function object.
    pub(crate) fn direct_callee(&self, module: ModuleId, callee: Node<'_>) -> Option<Signature> {
        if !self.is_library() || callee.kind() != NAME_REF {
            return None;
        }
        match self.resolve(module, callee, name_of(callee)) {
            Some(Referent::Binding(binding)) => {
                self.function_signature(binding.0, self.scopes(binding.0).bindings[binding.1].declaration)
            }
            Some(_) => None,
            None => self
                .script_names
                .get(&name_of(callee))
                .and_then(|&(module, node)| self.function_signature(module, node)),
        }
    }

    pub(super) fn function_signature(&self, module: ModuleId, node: Node<'a>) -> Option<Signature> {
        let needs_object = node.has(Flags::ASYNC | Flags::STAR)
            || node.items(PARAM_LIST).any(|param| param.has(Flags::REST) || param.operator() == THIS_KW);
        if node.kind() != FUNCTION_DECL || node.parent().kind() != SOURCE_FILE || needs_object {
            return None;
        }
        if !node.has(Flags::DECLARE) {
            return Some(self.own_signature(self.function_ref(module, node)));
        }
        let target = match (pragma(node, "runtime"), pragma(node, "op"), pragma_word(node, "symbol")) {
            (Some(words), ..) => Target::Runtime {
                name: (*words.first()?).into(),
                effects: Effects::from_word(words.get(1)?)?,
                takes_thread: words.get(2) == Some(&"thread"),
            },
            (_, Some(words), _) => Target::Op(operation(&words)?),
            (.., Some(name)) => Target::Op(Op::Call(name.into())),
            _ => Target::Intrinsic(name_of(node.child(NAME)?)),
        };
        Some(self.signature(node, target, None))
    }

    pub(super) fn make_struct(&self, name: Symbol, class: Symbol) -> Item {
        let class = self.struct_named(class).expect("only structs are defined as structs");
        let field = |node: Node<'a>| Field {
            name: name_of(member_name(node)),
            storage: self.stored_type(node).0,
            weak: pragma(node, "weak").is_some(),
        };
        let methods = class.node.all(METHOD).filter(|method| is_virtual(*method) && method.body().is_some());
        let entry = |method| (name_of(member_name(method)), self.direct(self.function_ref(class.module, method)));
        Item::Class(Class {
            name,
            parent: class.parent.as_ref().filter(|parent| !parent.node.has(Flags::DECLARE)).map(|parent| parent.item),
            fields: class.fields().map(field).collect(),
            methods: methods.map(entry).collect(),
            element: class.element.map(|(storage, _)| ir::Element { storage, class: None }),
            ..Class::default()
        })
    }
}

/// The instruction that the words after `@op` name.
fn operation(words: &[&str]) -> Option<Op> {
    Some(match *words {
        ["is", kind] => Op::Is(Kind::from_word(kind)?),
        ["box", kind] => Op::Box(Kind::from_word(kind)?),
        ["unbox", kind] => Op::Unbox(Kind::from_word(kind)?),
        ["dynamic", op] => Op::Dynamic(DynamicOp::from_word(op)?),
        ["load", storage] => Op::Load(Access::raw(0, Storage::from_word(storage)?)),
        ["store", storage] => Op::Store(Access::raw(0, Storage::from_word(storage)?)),
        ["address", storage] => Op::AddressOf(Access::element(Storage::from_word(storage)?)),
        ["copy", storage] => Op::CopyElements(Storage::from_word(storage)?),
        ["class_of"] => Op::ClassOf,
        ["mirror"] => Op::Mirror,
        ["fma"] => Op::MultiplyAdd,
        ["flatten"] => Op::Flatten,
        ["throw"] => Op::Throw,
        [word] => {
            let (unary, binary) = (Unary::from_word(word).map(Op::Unary), Binary::from_word(word).map(Op::Binary));
            unary.or(binary).or(Compare::from_word(word).map(Op::Compare))?
        }
        _ => return None,
    })
}
