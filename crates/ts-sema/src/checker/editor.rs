//! What an editor asks: what a name refers to, what type it has, and what could be written here.

use base_db::{TextRange, TextSize};

use super::*;

/// What a name stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Entity<'a> {
    Symbol(Symbol<'a>),
    Property(Property<'a>),
}

/// One declaration of an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    pub name: FileRange,
    pub whole: FileRange,
}

impl<'a> Entity<'a> {
    /// Two names refer to the same thing if their entities share a declaration.
    pub fn declarations(self) -> &'a [Node<'a>] {
        match self {
            Self::Symbol(symbol) => symbol.0.declarations,
            Self::Property(property) => property.0.declarations,
        }
    }

    pub fn name(self) -> Cow<'a, str> {
        match self {
            Self::Symbol(symbol) => symbol.0.name.into(),
            Self::Property(property) => property.label(),
        }
    }

    /// The text of the first doc comment on any of its declarations.
    pub fn documentation(self) -> Option<String> {
        self.declarations().iter().copied().find_map(documentation_of)
    }
}

/// The doc comment above a declaration, without its stars.
pub fn documentation_of(declaration: Node<'_>) -> Option<String> {
    let (tree, node) =
        (declaration.tree(), if declaration.is(VAR_DECL) { declaration.parent().parent() } else { declaration });
    let (_, comment) = tree.comments(tree.gap_before(node.start())).last()?;
    let lines = comment.strip_prefix("/**")?.strip_suffix("*/")?.lines().map(|line| {
        let line = line.trim_start().strip_prefix('*').unwrap_or(line.trim_start());
        line.strip_prefix(' ').unwrap_or(line).trim_end()
    });
    Some(lines.format("\n").to_string().trim().to_owned())
}

impl<'a> Checker<'a> {
    /// The root of a file's tree. Only nodes that come from here may be passed to the other methods.
    pub fn root(&mut self, file: SourceFile) -> Node<'a> {
        self.load(file).module.tree.root()
    }

    /// The name, string key or module specifier at an offset.
    pub fn name_at(&mut self, file: SourceFile, offset: TextSize) -> Option<Node<'a>> {
        let node = self.root(file).tree().covering(TextRange::empty(offset));
        (node.kind().is_name() || node.is(MODULE_SOURCE) || node.is_string() && node.parent().is(INDEX_EXPR))
            .then_some(node)
    }

    /// Whether the property whose name is at an offset is one that Node or the language always has.
    pub fn is_host_member(&mut self, file: SourceFile, offset: TextSize) -> bool {
        let Some(name) = self.name_at(file, offset).filter(|name| name.parent().is(MEMBER_EXPR)) else { return false };
        let owner = self.type_at(name.parent().nth(0));
        let owner = self.non_nullable(owner);
        let is_hosts = |checker: &Self, node: Node<'a>| {
            let source = checker.source_file(node);
            source.is_built_in(checker.db) || source.path(checker.db).to_string_lossy().contains("/@types/node/")
        };
        let apparent = self.apparent(owner);
        match self.property_of(apparent, self.name_of(name)) {
            Some(property) => {
                !property.is_optional() && property.declaration().is_some_and(|node| is_hosts(self, node))
            }
            None => self.index_for_name(apparent, self.name_of(name)).is_none() && self.has_undeclared_members(owner),
        }
    }

    pub fn source_file(&self, node: Node<'a>) -> SourceFile {
        self.file_of(node).source
    }

    /// Gives the closures around `node` their parameters' types, outermost first.
    fn prepare(&mut self, node: Node<'a>) {
        let closures = node.ancestors().filter(|&it| self.awaits_context(it)).collect_vec();
        for closure in closures.into_iter().rev() {
            closure.ancestors().find(|it| it.is(JSX_ELEMENT)).into_iter().for_each(|it| _ = self.jsx_props(it));
            let is_part = |it: &Node<'a>| {
                !it.kind().is_stmt() && !it.kind().is_function() && !matches!(it.kind(), VAR_DECL | PROPERTY | PARAM)
            };
            self.type_of_expr(
                closure.ancestors().take_while(is_part).filter(|it| it.kind().is_expr()).last().unwrap_or(closure),
            );
        }
    }

    /// The type of an expression, a type node, a declaration or the name of one.
    pub fn type_at(&mut self, node: Node<'a>) -> Type<'a> {
        self.prepare(node);
        match node.kind() {
            kind if kind.is_type() => self.type_from(node),
            NAME | PRIVATE_NAME if node.parent().is(MEMBER_EXPR) => self.type_at(node.parent()),
            kind if kind.is_expr() && !is_type_name(node) => self.type_of_expr(node),
            _ => match self.entity_at(node.name().filter(|_| !node.kind().is_name()).unwrap_or(node)) {
                Some(entity) => self.type_of_entity(entity),
                None => self.t.error,
            },
        }
    }

    /// The type of a value, or what a type's name declares.
    pub fn type_of_entity(&mut self, entity: Entity<'a>) -> Type<'a> {
        match entity {
            Entity::Property(property) => self.type_of(property),
            Entity::Symbol(symbol) if !symbol.is(Meaning::VALUE | Meaning::ALIAS) => self.declared_type(symbol),
            Entity::Symbol(symbol) => {
                let ty = self.type_of_symbol(symbol);
                self.without_auto(ty)
            }
        }
    }

    /// What a name or a module specifier refers to or declares, with imports followed.
    pub fn entity_at(&mut self, name: Node<'a>) -> Option<Entity<'a>> {
        self.prepare(name);
        let parent = name.parent();
        let symbol = match (name.kind(), parent.kind()) {
            (MODULE_SOURCE, _) => self.module(name),
            (NAME_REF, _) | (NAME, MEMBER_EXPR) if is_type_name(name) => {
                let entity = if name.is(NAME) { parent } else { name };
                self.resolve_entity(
                    entity,
                    if entity.parent().is(MEMBER_EXPR) { Meaning::NAMESPACE } else { Meaning::TYPE },
                    false,
                )
            }
            (NAME_REF, _) => self.referenced_value(name).or_else(|| self.lookup(name, name.text(), Meaning::ANY)),
            (_, TYPE_PREDICATE) => self.lookup(name, name.text(), Meaning::VARIABLE),
            (_, MEMBER_EXPR | INDEX_EXPR | BINDING_KEY) => return self.member_at(name),
            _ if parent.kind().is_member() => return self.member_at(name),
            _ => self.symbol_of(parent),
        };
        symbol.map(|symbol| self.entity_of(symbol))
    }

    fn entity_of(&mut self, symbol: Symbol<'a>) -> Entity<'a> {
        Entity::Symbol(self.follow(symbol, Meaning::ANY).unwrap_or(symbol))
    }

    pub fn property_entity(&mut self, property: Property<'a>) -> Entity<'a> {
        if let Source::Export(symbol) = property.source { self.entity_of(symbol) } else { Entity::Property(property) }
    }

    fn member_at(&mut self, name: Node<'a>) -> Option<Entity<'a>> {
        let (member, holder) = (name.parent(), name.parent().parent());
        let key = if name.is(LITERAL) { self.name_of(name) } else { self.key_of(name)? };
        let owners = match (member.kind(), holder.kind()) {
            (MEMBER_EXPR | INDEX_EXPR, _) => vec![self.type_of_expr(member.nth(0))],
            (BINDING_KEY, _) => Vec::from_iter(self.destructured_type(holder.parent().parent())),
            (_, OBJECT_EXPR) => {
                let (expected, own) = (self.apparent_expectation(holder, true), self.type_of_expr(holder));
                expected.into_iter().chain(expected.into_iter().flat_map(Type::variants)).chain([own]).collect()
            }
            (_, OBJECT_TYPE) => vec![self.type_from(holder)],
            _ => Vec::from_iter(
                self.symbol_of(holder)
                    .map(|it| if member.has(Flags::STATIC) { self.type_of_symbol(it) } else { self.declared_type(it) }),
            ),
        };
        let found = owners.into_iter().find_map(|owner| {
            let owner = self.non_nullable(owner);
            self.property_of(owner, key)
        });
        match found {
            Some(property) => Some(self.property_entity(property)),
            None => member.kind().is_member().then(|| Entity::Property(self.declared_property(key, &[member]))),
        }
    }

    /// The property that a name also stands for, as `total` does in the literal or the pattern `{ total }`.
    pub fn shorthand_property(&mut self, name: Node<'a>) -> Option<Entity<'a>> {
        let element = name.parent();
        if element.first() != Some(name) {
            return None;
        }
        match element.kind() {
            SHORTHAND_PROPERTY => self.member_at(name),
            BINDING_ELEMENT if element.parent().is(OBJECT_PATTERN) && !element.has(Flags::REST) => {
                let owner = self.destructured_type(element.parent().parent())?;
                self.property_of(owner, name.text()).map(|property| self.property_entity(property))
            }
            _ => None,
        }
    }

    /// The members of its interfaces that a class lacks, and the abstract ones that it inherits.
    pub fn missing_members(&mut self, class: Node<'a>) -> Vec<Property<'a>> {
        let Some(instance) = self.symbol_of(class).map(|symbol| self.declared_type(symbol)) else { return Vec::new() };
        let is_abstract = |property: &Property<'a>| property.declaration().is_some_and(|it| it.has(Flags::ABSTRACT));
        let mut missing = self.members(instance).properties.iter().copied().filter(is_abstract).collect_vec();
        for interface in class.items(IMPLEMENTS_CLAUSE) {
            let interface = self.type_from(interface);
            let wanted = self.members(interface).properties.iter().copied();
            missing.extend(wanted.filter(|it| !it.is_optional() && self.property_of(instance, it.name).is_none()));
        }
        missing.into_iter().unique_by(|property| property.name).collect()
    }

    /// The literal values of a `switch`'s subject that it has no case for.
    pub fn missing_cases(&mut self, switch: Node<'a>) -> Vec<Type<'a>> {
        let (subject, handled) = (self.type_at(switch.nth(0)), self.case_types(switch));
        let is_handled = |value: Type<'a>| handled.iter().flatten().any(|case| case.plain() == value.plain());
        subject.variants().filter(|&variant| variant.value().is_some() && !is_handled(variant)).collect()
    }

    pub fn call_signatures(&mut self, ty: Type<'a>) -> &'a [Signature<'a>] {
        self.signatures(ty, false)
    }

    pub fn definitions(&self, entity: Entity<'a>) -> Vec<Definition> {
        let definition = |&node: &Node<'a>| {
            let whole = self.place(node);
            let name = if node.is(SOURCE_FILE) {
                FileRange::new(whole.file, Default::default())
            } else {
                self.place(node.name().unwrap_or(node))
            };
            Definition { name, whole }
        };
        entity.declarations().iter().map(definition).collect()
    }

    /// The declaration of what `name` refers to, as a hover shows it: with the type that it has at this place.
    pub fn describe(&mut self, name: Node<'a>, entity: Entity<'a>) -> String {
        let (label, ty) = (entity.name(), self.type_at(name));
        let callee = if name.parent().is(MEMBER_EXPR) && name.is(NAME) { name.parent() } else { name };
        let call = Some(callee.parent()).filter(|call| call.is(CALL_EXPR) && call.nth(0) == callee);
        let signature =
            call.and_then(|call| self.resolve_call(call, Mode::empty())).filter(|it| it.declaration.is_some());
        let signature = signature.or_else(|| self.signatures(ty, false).first().copied());
        let (symbol, first) = (
            if let Entity::Symbol(symbol) = entity { Some(symbol) } else { None },
            entity.declarations().first().copied(),
        );
        let keyword = match first.map(Node::kind) {
            Some(kind @ (FUNCTION_DECL | METHOD)) if signature.is_some() => {
                let shown = signature.map(|it| self.display_signature(it)).unwrap_or_default();
                return format!("{} {label}{shown}", if kind == METHOD { "(method)" } else { "function" });
            }
            Some(SOURCE_FILE) => return format!("module {}", name.text()),
            Some(MODULE_DECL) => return format!("namespace {label}"),
            Some(ENUM_DECL) => return format!("enum {label}"),
            Some(TYPE_PARAM) => return format!("(type parameter) {label}"),
            Some(INTERFACE_DECL) if symbol.is_some_and(|it| it.is(Meaning::VARIABLE)) && !is_type_name(name) => "var",
            Some(kind @ (CLASS_DECL | CLASS_EXPR | INTERFACE_DECL | TYPE_ALIAS_DECL)) => {
                let params = symbol.map_or(&[][..], |symbol| self.own_params(symbol));
                let (params, declared) =
                    (self.print_type_params(params, 0), symbol.map_or(ty, |symbol| self.declared_type(symbol)));
                return match kind {
                    TYPE_ALIAS_DECL => format!("type {label}{params} = {}", self.display_expanded(declared)),
                    _ => format!("{} {label}{params}", if kind == INTERFACE_DECL { "interface" } else { "class" }),
                };
            }
            _ if symbol.is_none() => "(property)",
            Some(ENUM_MEMBER) => "(enum member)",
            _ => first
                .and_then(Shape::variable_keyword)
                .map_or("(parameter)", |keyword| syntax::Kind::describe(keyword).trim_matches('`')),
        };
        format!("{keyword} {label}: {}", self.display(ty))
    }

    /// The members that code at `place` may read from a value of type `ty`.
    pub fn properties_at(&mut self, ty: Type<'a>, place: Node<'a>) -> Vec<Entity<'a>> {
        let ty = self.non_nullable(ty);
        let mut properties = self.apparent_members(ty).properties.to_vec();
        properties.retain(|&property| {
            let owner = self.declaring_class(property);
            let mut classes = place.ancestors().filter(|node| node.kind().is_class());
            match owner {
                _ if property.name.starts_with(SYMBOL_KEY) || property.name.starts_with(JAVA_BRAND) => false,
                Some(owner) if property.is(Trait::PROTECTED) => classes.any(|class| {
                    let instance = self.param_type(class);
                    self.inherits(instance, owner)
                }),
                Some(owner) if property.is(Trait::PRIVATE) || property.name.starts_with(PRIVATE_KEY) => {
                    classes.any(|class| owner.declarations.contains(&class))
                }
                _ => true,
            }
        });
        properties.into_iter().map(|property| self.property_entity(property)).collect()
    }

    /// What a module or namespace exports, by name.
    pub fn exports_of(&mut self, module: Symbol<'a>) -> Vec<(&'a str, Entity<'a>)> {
        self.exports(module)
            .iter()
            .filter(|(name, _)| !matches!(**name, "*" | EXPORT_EQUALS))
            .map(|(&name, &symbol)| (name, self.entity_of(symbol)))
            .collect()
    }

    /// The module that a file is.
    pub fn module_of(&mut self, file: SourceFile) -> Option<Symbol<'a>> {
        let file = self.load(file);
        file.module.is_module.then(|| self.symbol(file, FILE))
    }

    /// Every name with `meaning` that is in scope at `place`, innermost first.
    pub fn entities_in_scope(&mut self, place: Node<'a>, meaning: Meaning) -> Vec<(&'a str, Entity<'a>)> {
        let inside = place.first().filter(|_| !place.kind().is_expr()).unwrap_or(place);
        let names = self.names_in_scope(place).into_iter().unique();
        names
            .filter_map(|name| {
                self.lookup(inside, name, meaning)
                    .or_else(|| self.global(name).filter(|it| it.is(meaning)))
                    .map(|it| (name, self.entity_of(it)))
            })
            .collect()
    }

    /// The overloads of a call or `new`, and the place among them of the one that its arguments select.
    pub fn signatures_of_call(&mut self, call: Node<'a>) -> (Vec<Signature<'a>>, usize) {
        self.prepare(call);
        let callee = self.check_base(call).0;
        let candidates = self.candidates(call, callee).unwrap_or_default().to_vec();
        let chosen = self.resolve_call(call, Mode::empty()).and_then(|it| it.declaration);
        let place = candidates.iter().position(|it| it.declaration == chosen).unwrap_or(0);
        (candidates, place)
    }

    /// The type that the place of an expression expects of it.
    pub fn expected_type(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        self.prepare(node);
        self.expectation(node)
    }

    pub fn result_of(&mut self, signature: Signature<'a>) -> Type<'a> {
        self.return_type(signature)
    }

    /// The declarations of the classes, interfaces and aliases that a type is made of.
    pub fn type_definitions(&mut self, ty: Type<'a>) -> Vec<Entity<'a>> {
        let ty = self.element_of_array(ty).unwrap_or(ty);
        let named = |ty: Type<'a>| ty.alias.get().map(|alias| alias.0).or(ty.declared_by());
        named(ty)
            .map_or_else(|| ty.parts().iter().copied().filter_map(named).collect(), |symbol| vec![symbol])
            .into_iter()
            .map(Entity::Symbol)
            .collect()
    }

    /// The classes and interfaces that a class or interface extends or implements.
    pub fn supertypes(&mut self, symbol: Symbol<'a>) -> Vec<Symbol<'a>> {
        self.heritage_types(symbol).into_iter().filter_map(Type::declared_by).collect()
    }
}

/// Whether a name, or a part of a dotted name, names a type or a namespace of types.
fn is_type_name(node: Node<'_>) -> bool {
    node.ancestors().find(|it| !it.is(MEMBER_EXPR)).is_some_and(|holder| {
        holder.is(TYPE_REF)
            || holder.is(HERITAGE)
                && !(holder.parent().is(EXTENDS_CLAUSE) && holder.parent().parent().kind().is_class())
    })
}
