//! What editors ask about a place in a file. All ranges here count from the start of the file.

mod compiled;

use std::sync::Arc;

use base_db::{Db, FileRange, SourceFile, TextRange, TextSize};
use itertools::Itertools;
use java_syntax::SyntaxKind;

use crate::check::Checker;
use crate::{
    Body, ClassId, ClassKind, Env, Flags, MemberPlace, Origin, Reference, Symbol, Ty, TyKind, TypeParam, Unit,
    declarations, file_outline, known, library, member_body, member_places, queries, syntax_tree, unit_of,
};

/// A checked part of a file: one member's code, or all of the file's declarations.
#[derive(Clone, Copy)]
pub struct Region<'db> {
    pub unit: Unit,
    pub body: &'db Body,
    /// Where the body's ranges count from.
    pub start: TextSize,
}

/// A name in a file, and what it means.
#[derive(Clone)]
pub struct Occurrence<'db> {
    pub region: Region<'db>,
    pub range: TextRange,
    pub symbol: Symbol,
    pub is_declaration: bool,
}

fn places(db: &dyn Db, file: SourceFile) -> impl Iterator<Item = MemberPlace> {
    file_outline(db, file)
        .classes
        .keys()
        .flat_map(move |&class| member_places(db, file, class))
        .filter(|it| it.member.is_some())
}

/// The regions of `file`, or only those that can hold `offset`. Its declarations come last.
pub fn regions(db: &dyn Db, file: SourceFile, offset: Option<TextSize>) -> impl Iterator<Item = Region<'_>> {
    let unit = unit_of(db, file);
    let wanted =
        places(db, file).filter(move |place| offset.is_none_or(|offset| place.range.contains_inclusive(offset)));
    let members = wanted.map(move |it| Region {
        unit,
        body: member_body(db, unit, it.class, it.member),
        start: it.range.start(),
    });
    let declared =
        std::iter::once_with(move || Region { unit, body: declarations(db, file, unit.platform), start: 0.into() });
    (!queries::check_unit(db, file, unit.platform).is_refused).then(|| members.chain(declared)).into_iter().flatten()
}

impl<'db> Region<'db> {
    /// An environment that knows the region's local classes.
    pub fn env(self, db: &'db dyn Db) -> Env<'db> {
        let env = Env::new(db, self.unit);
        env.enter(self.body);
        env
    }

    pub fn occurrences(self) -> impl DoubleEndedIterator<Item = Occurrence<'db>> {
        self.body.references.iter().filter(|it| !it.range.is_empty()).map(
            move |Reference { range, symbol, is_declaration }| Occurrence {
                region: self,
                range: *range + self.start,
                symbol: symbol.clone(),
                is_declaration: *is_declaration,
            },
        )
    }

    /// The name in the declaration of a symbol that occurs in this region, in a source or library file.
    pub fn declaration(self, db: &'db dyn Db, symbol: &Symbol) -> Option<FileRange> {
        let class = match symbol {
            Symbol::Local(local) => return Some(FileRange::new(self.unit.file, self.body[*local].range + self.start)),
            symbol => symbol.owner()?,
        };
        let env = self.env(db);
        let home = match env.origin(class) {
            None => self,
            Some(origin) => {
                let file = if let Origin::Source(file) = origin { file } else { compiled::file_of(&env, class) };
                Region {
                    unit: Unit::embedded(file),
                    body: declarations(db, file, crate::Platform::Embedded),
                    start: 0.into(),
                }
            }
        };
        let find = |test: &dyn Fn(&Symbol) -> bool| home.occurrences().find(|it| it.is_declaration && test(&it.symbol));
        let is_component = |other: &Symbol| matches!((symbol, other), (Symbol::Method(a), Symbol::Field(b)) if (a.class, a.name) == (b.class, b.name));
        // A jar's source may not resolve its parameters' types, but it has the overloads in the same order.
        let same_overload = || {
            let Symbol::Method(method) = symbol else { return None };
            let position = env.members(class).methods_named(method.name).position(|it| it == method)?;
            let is_overload = |it: &Occurrence<'_>| matches!(&it.symbol, Symbol::Method(it) if (it.class, it.name) == (class, method.name));
            home.occurrences().filter(|it| it.is_declaration && is_overload(it)).nth(position)
        };
        let found = find(&|other| other.is_same(symbol))
            .or_else(same_overload)
            .or_else(|| find(&is_component))
            .or_else(|| find(&|it| *it == Symbol::Class(class)));
        Some(FileRange::new(home.unit.file, found?.range))
    }

    /// The symbol's declaration, as one line of Java.
    pub fn signature(self, db: &'db dyn Db, symbol: &Symbol) -> String {
        let env = self.env(db);
        match symbol {
            Symbol::Local(local) => format!("{} {}", self.body[*local].ty, self.body[*local].name),
            Symbol::TypeVar(var) => {
                type_param(&TypeParam { var: *var, bound: env.direct_bound(*var).unwrap_or(known().object) })
            }
            Symbol::Field(field) => format!("{}{} {}.{}", modifiers(field.flags), field.ty, field.class, field.name),
            Symbol::Method(method) => {
                let name = if method.is_constructor() {
                    method.class.to_string()
                } else {
                    format!("{} {}.{}", method.result, method.class, method.name)
                };
                let (generic, throws) =
                    (type_params(&method.type_params) + " ", clause("throws", method.throws.iter().copied()));
                format!(
                    "{}{}{name}({}){throws}",
                    modifiers(method.flags),
                    generic.trim_start(),
                    method.parameter_labels().join(", ")
                )
            }
            &Symbol::Class(class) => {
                let name = [class.package(), &class.to_string()].into_iter().filter(|it| !it.is_empty()).join(".");
                class_heading(&env, class, &name, "")
            }
        }
    }
}

impl Symbol {
    /// The class that it is, or that declares it. A local has none.
    pub fn owner(&self) -> Option<ClassId> {
        match self {
            Symbol::Class(class) => Some(*class),
            Symbol::Field(field) => Some(field.class),
            Symbol::Method(method) => Some(method.class),
            Symbol::TypeVar(var) => {
                if let TyKind::Var(var) = var.kind() {
                    Some(var.class)
                } else {
                    None
                }
            }
            Symbol::Local(_) => None,
        }
    }

    /// Whether both mean one declaration, even if one is from source and one compiled. Locals must share a region.
    pub fn is_same(&self, other: &Symbol) -> bool {
        match (self, other) {
            (Symbol::Field(a), Symbol::Field(b)) => (a.class, a.name) == (b.class, b.name),
            (Symbol::Method(a), Symbol::Method(b)) => {
                (a.class, a.name) == (b.class, b.name) && a.to_string() == b.to_string()
            }
            _ => self == other,
        }
    }
}

impl crate::Method {
    /// Each parameter as `Type name`.
    pub fn parameter_labels(&self) -> Vec<String> {
        self.written_params().zip(&self.param_names).map(|(ty, name)| format!("{ty} {name}")).collect()
    }
}

fn modifiers(flags: Flags) -> String {
    let shown =
        flags & (Flags::ACCESS | Flags::STATIC | Flags::FINAL | Flags::DEFAULT | Flags::SEALED | Flags::VOLATILE);
    shown.iter_names().map(|(name, _)| name.to_lowercase() + " ").collect()
}

fn type_param(param: &TypeParam) -> String {
    format!("{}{}", param.var, clause("extends", Some(param.bound).filter(|&bound| bound != known().object)))
}

fn type_params(params: &[TypeParam]) -> String {
    if params.is_empty() { String::new() } else { format!("<{}>", params.iter().map(type_param).format(", ")) }
}

fn clause(keyword: &str, types: impl IntoIterator<Item = Ty>) -> String {
    let types = types.into_iter().join(", ");
    if types.is_empty() { types } else { format!(" {keyword} {types}") }
}

/// What comes before a class's body.
fn class_heading(env: &Env<'_>, class: ClassId, name: &str, components: &str) -> String {
    let (shape, header) = (env.shape(class), env.header(class));
    let keyword = ["class", "interface", "enum", "record", "@interface"][shape.kind as usize];
    let superclass = header.superclass.filter(|&it| shape.kind == ClassKind::Class && it != known().object);
    let interfaces = header.interfaces.iter().copied().filter(|_| shape.kind != ClassKind::Annotation);
    let interfaces = clause(if shape.is_interface() { "extends" } else { "implements" }, interfaces);
    let flags = modifiers(if shape.kind == ClassKind::Class { shape.flags } else { shape.flags & Flags::ACCESS });
    let (params, superclass) = (type_params(&header.type_params), clause("extends", superclass));
    format!("{flags}{keyword} {name}{params}{components}{superclass}{interfaces}")
}

/// The name at `offset`. After `new` that is the constructor and not the class.
pub fn occurrence_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Occurrence<'_>> {
    regions(db, file, Some(offset))
        .find_map(|region| region.occurrences().rfind(|it| it.range.contains_inclusive(offset)))
}

/// The innermost expression that covers `range`, and its type.
pub fn expression_at(db: &dyn Db, file: SourceFile, range: TextRange) -> Option<(Region<'_>, TextRange, Ty)> {
    regions(db, file, Some(range.start())).find_map(|region| {
        let exprs = region.body.exprs.iter().rev().map(|expr| (region, expr.range + region.start, expr.ty));
        exprs.filter(|it| it.1.contains_range(range) && !it.1.is_empty()).min_by_key(|it| it.1.len())
    })
}

/// The doc comment of the declaration whose name is at `name`, without its comment marks.
pub fn documentation(db: &dyn Db, name: FileRange) -> Option<String> {
    use SyntaxKind::*;
    let token = syntax_tree(db, name.file).token_at_offset(name.range.start()).right_biased()?;
    let owner = token.parent_ancestors().find(|node| node.kind() != DECLARATOR)?;
    matches!(owner.kind(), CLASS_DECL | METHOD_DECL | FIELD_DECL | ENUM_CONSTANT).then_some(())?;
    let trivia = owner
        .children_with_tokens()
        .map_while(|it| it.into_token().filter(|it| matches!(it.kind(), COMMENT | WHITESPACE)));
    let comments = trivia.filter(|it| it.text().starts_with("/**") || it.text().starts_with("///")).collect_vec();
    let lines = comments.iter().flat_map(|it| it.text()[3..].trim_end_matches("*/").lines());
    let text = lines.map(|line| line.trim().trim_start_matches('*').trim_start()).join("\n");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// What can be named at one place.
pub struct Scope<'db> {
    pub env: Env<'db>,
    /// The locals in `symbols` are this body's.
    pub body: Body,
    pub class: Option<ClassId>,
    /// Innermost first: locals, type variables, and the members of the classes around the place.
    pub symbols: Vec<Symbol>,
}

/// The lexical scope at `offset`. For what imports add, see the outline and [`Env::top_level_classes`].
pub fn scope_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Scope<'_> {
    let mut checker = Checker::new(Env::new(db, unit_of(db, file)));
    let classes = crate::outline::declared_classes(db, file, &syntax_tree(db, file));
    let innermost =
        classes.iter().rfind(|(_, class)| class.0.text_range().contains_inclusive(offset)).map(|(shape, _)| shape.id);
    let place = places(db, file).find(|place| place.range.contains_inclusive(offset));
    if let Some(class) = innermost {
        let member = place.and_then(|it| Some((it.member?, queries::member_node(db, file, class, it.member?)?)));
        checker.probe = place.map(|place| offset - place.range.start());
        checker.check_member(class, member);
    }
    let (class, symbols) = checker.probed_symbols();
    Scope { env: checker.env, body: checker.body, class, symbols }
}

/// The binary names of the library's classes that programs may import, public or not.
pub fn library_class_names() -> impl Iterator<Item = &'static str> {
    library::installed().into_iter().flat_map(|library| library.names("java."))
}

impl Env<'_> {
    /// The fields, methods and classes of `site` that code in `from` may use.
    pub fn visible_members(&self, site: Ty, from: Option<ClassId>) -> Vec<Symbol> {
        let mut found = Vec::new();
        for class in self.member_sources(site) {
            let is_visible = |owner, flags| {
                self.is_inherited(class, owner, flags) && self.is_accessible(from, owner, flags, Some(site))
            };
            let fields = self.ancestor_ids(class).flat_map(|owner| self.members(owner).fields.clone());
            found.extend(fields.filter(|it| is_visible(it.class, it.flags)).unique_by(|it| it.name).map(Symbol::Field));
            for name in self.method_names(class, |_| true) {
                let methods = self.methods_named(class, name);
                found.extend(
                    methods.iter().filter(|it| is_visible(it.class, it.flags)).map(Arc::clone).map(Symbol::Method),
                );
            }
            let classes = self
                .ancestor_ids(class)
                .flat_map(|owner| self.shape(owner).member_classes.iter().map(|&it| owner.member(it)).collect_vec());
            found.extend(classes.filter(|&it| self.is_class_accessible(from, it)).map(Symbol::Class));
        }
        found
    }
}
