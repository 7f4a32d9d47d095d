//! A TypeScript module as a Java class. Its methods are `native`, and the linker supplies their code.

mod types;

use base_db::{Db, FileRange, SourceFile};
use indexmap::IndexMap;
use itertools::Itertools;
use java_sema::{ClassId, Name};
use rustc_hash::FxHashSet;
use ts_sema::{Checker, Entity, Form, Meaning, Shape, Signature, Symbol, Type};
use ts_syntax::{Flags, Node, SyntaxKind::*};

pub(crate) use self::types::java_class_of;
use self::types::{JavaType, TypeWriter};
use crate::generated::{Generated, Link};
use crate::locate::{self, Stub};

pub(crate) const SCRIPT_OBJECT: &str = "ark.internal.ScriptObject";

#[derive(Clone)]
pub(crate) struct StubClass {
    pub id: ClassId,
    /// The export that it stands for, if that is a class.
    pub export: Option<String>,
    /// In the order in which the stub declares them.
    pub methods: Vec<StubMethod>,
}

#[derive(Clone)]
pub(crate) struct StubMethod {
    /// In Java. That of a constructor is `<init>`.
    pub name: Name,
    /// The export or the property.
    pub key: String,
    pub action: Action,
    pub params: Vec<Conversion>,
    /// TypeScript may give `undefined`, which is then null.
    pub may_be_absent: bool,
    pub has_rest: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Call,
    Construct,
    Read,
    Write,
}

/// What an argument needs beyond the conversion that its Java type implies.
#[derive(Clone, Copy)]
pub(crate) struct Conversion {
    pub null_is_undefined: bool,
    pub is_array: bool,
}

pub(crate) fn is_java_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && java_syntax::SyntaxKind::from_keyword(name).is_none()
        && !matches!(name, "_" | "true" | "false" | "null")
}

/// A word that Java keeps for itself gets a `_`.
fn member_name(key: &str) -> Option<String> {
    const OF_OBJECT: [&str; 8] =
        ["getClass", "notify", "notifyAll", "wait", "finalize", "toString", "hashCode", "equals"];
    [key.to_owned(), format!("{key}_")]
        .into_iter()
        .find(|name| is_java_name(name) && !OF_OBJECT.contains(&name.as_str()))
}

/// The declarations in a module that become nested classes. Syntax alone decides, so the outline can list them.
pub(crate) fn exported_types(root: Node<'_>) -> impl Iterator<Item = (&str, Node<'_>)> {
    let lists = root.all(EXPORT_DECL).filter(|export| export.child(MODULE_SOURCE).is_none());
    let listed =
        lists.flat_map(|export| export.all(EXPORT_SPECIFIER)).filter(|it| it.nth(0).text() == it.last().text());
    let listed = listed.map(|specifier| specifier.last().text()).collect_vec();
    let is_type = |node: &Node<'_>| match node.kind() {
        TYPE_ALIAS_DECL => node.last().is(OBJECT_TYPE),
        kind => matches!(kind, CLASS_DECL | INTERFACE_DECL | ENUM_DECL),
    };
    let named = root.children().filter(is_type).filter_map(|node| Some((node.name()?.text(), node)));
    named
        .filter(move |(name, node)| is_java_name(name) && (node.has(Flags::EXPORT) || listed.contains(name)))
        .unique_by(|(name, _)| *name)
}

/// Java can implement a type that has nothing but methods.
fn is_interface(declaration: Node<'_>) -> bool {
    let holder = if declaration.is(TYPE_ALIAS_DECL) { declaration.last() } else { declaration };
    matches!(holder.kind(), INTERFACE_DECL | OBJECT_TYPE)
        && holder.members().next().is_some()
        && holder.members().all(|member| member.is(METHOD) && !member.has(Flags::OPTIONAL))
}

fn keyword(declaration: Node<'_>) -> &'static str {
    if is_interface(declaration) { "  public interface " } else { "  public static class " }
}

fn type_params(declaration: Node<'_>) -> String {
    angled(declaration.items(TYPE_PARAM_LIST).filter_map(Node::name).map(Node::text))
}

fn angled<T: std::fmt::Display>(names: impl IntoIterator<Item = T>) -> String {
    let names = names.into_iter().join(", ");
    if names.is_empty() { names } else { format!("<{names}>") }
}

pub(crate) fn write(db: &dyn Db, file: SourceFile) -> Option<Generated> {
    let stub = Stub::of(db, file)?;
    let mut out = Generated::default();
    out.line(&format!("package {};", stub.class.package()));
    let whole_module = Link::Script(FileRange::new(stub.script, Default::default()));
    out.declare("public final class ", stub.class.without_package(), " {", Some(whole_module));
    if stub.has_members {
        out = ts_sema::with_checker(db, stub.script, |checker| {
            let mut writer =
                StubWriter { types: TypeWriter::new(db, checker, &stub), out, written: FxHashSet::default() };
            writer.module(&stub);
            writer.out
        });
    } else {
        for (name, node) in exported_types(ts_sema::parse(db, stub.script).compact().root()) {
            out.line(&format!("{}{name}{} {{}}", keyword(node), type_params(node)));
        }
    }
    out.line("}");
    Some(out)
}

struct StubWriter<'c, 'a> {
    types: TypeWriter<'c, 'a>,
    out: Generated,
    /// The erased signatures in the current class.
    written: FxHashSet<String>,
}

/// A function, a method or a property.
#[derive(Clone, Copy)]
struct Member<'m, 'a> {
    key: &'m str,
    entity: Entity<'a>,
    modifiers: &'static str,
}

impl<'a> StubWriter<'_, 'a> {
    fn checker(&mut self) -> &mut Checker<'a> {
        self.types.checker
    }

    fn begin_class(&mut self, id: ClassId, export: Option<String>) {
        self.written.clear();
        self.out.classes.push(StubClass { id, export, methods: Vec::new() });
    }

    /// Its positions are current only if the query has read the file's text, and not just its outline.
    fn link(&mut self, entity: Entity<'a>) -> Option<Link> {
        let name = self.checker().definitions(entity).first()?.name;
        name.file.text(self.types.db);
        Some(Link::Script(name))
    }

    fn module(&mut self, stub: &Stub) {
        self.begin_class(stub.class, None);
        self.out.line(&format!("  private {}() {{}}", stub.class.without_package()));
        let module = self.checker().module_of(stub.script);
        let exports = module.map(|module| self.checker().exports_of(module)).unwrap_or_default();
        for &(key, entity) in &exports {
            if matches!(entity, Entity::Symbol(it) if it.meaning.intersects(Meaning::FUNCTION | Meaning::VARIABLE)) {
                let is_constant = entity.declarations().iter().all(|it| it.is(VAR_DECL) && it.is_constant());
                self.value(Member { key, entity, modifiers: "public static native " }, is_constant, false);
            }
        }
        for (name, node) in exported_types(self.checker().root(stub.script)) {
            let Some(Entity::Symbol(symbol)) = node.name().and_then(|name| self.checker().entity_at(name)) else {
                continue;
            };
            let export = exports.iter().find(|(_, entity)| *entity == Entity::Symbol(symbol) && node.is(CLASS_DECL));
            self.begin_class(stub.class.member(Name::new(name)), export.map(|(key, _)| (*key).to_owned()));
            self.class(name, node, symbol);
        }
        for interface in std::mem::take(&mut self.types.own_interfaces) {
            self.out.line(&interface);
        }
    }

    fn class(&mut self, name: &str, node: Node<'a>, symbol: Symbol<'a>) {
        let instance = self.checker().instance_type(symbol);
        self.types.scope = node.items(TYPE_PARAM_LIST).filter_map(Node::name).map(Node::text).collect();
        let (heritage, inherited, is_iterable) = self.heritage(node, symbol, instance);
        let link = self.link(Entity::Symbol(symbol));
        self.out.declare(keyword(node), name, &format!("{}{heritage} {{", type_params(node)), link);
        let statics = self.checker().type_of_entity(Entity::Symbol(symbol));
        if node.is(ENUM_DECL) {
            self.enum_constants(statics);
        } else {
            let modifiers = if is_interface(node) { "" } else { "public native " };
            self.properties(instance, modifiers, &inherited);
        }
        if is_iterable {
            let (element, body) =
                (self.types.element_of(instance), "return ark.internal.ScriptIterable.iterate(this);");
            self.out.line(&format!("    public java.util.Iterator<{element}> iterator() {{ {body} }}"));
        }
        if node.is(CLASS_DECL) {
            self.constructors(name, node, symbol, statics);
            self.types.scope.clear();
            self.properties(statics, "public static native ", &["prototype".to_owned()]);
        }
        if !is_interface(node) && !self.written.iter().any(|it| it.starts_with(&format!("{name}("))) {
            self.out.line(&format!("    private {name}() {{}}"));
        }
        self.out.line("  }");
    }

    /// The class's `extends` and `implements`, the names that come with those, and whether it is an `Iterable` itself.
    fn heritage(&mut self, node: Node<'a>, symbol: Symbol<'a>, instance: Type<'a>) -> (String, Vec<String>, bool) {
        let (mut superclass, mut interfaces) = (None, Vec::new());
        let mut inherited = ["toString", "hashCode", "equals"].map(str::to_owned).to_vec();
        let env = locate::signatures(self.types.db, &self.types.root);
        let supertypes = if node.is(ENUM_DECL) { Vec::new() } else { self.checker().heritage_types(symbol) };
        for supertype in supertypes {
            let Some((class, text)) = self.types.class(supertype) else { continue };
            if env.shape(class).is_interface() {
                interfaces.push(text);
            } else if superclass.is_none()
                && !is_interface(node)
                && env.origin(class).is_some_and(|it| self.types.is_stub(&it))
            {
                superclass = Some(text);
            } else {
                continue;
            }
            inherited.extend(self.checker().public_properties(supertype).iter().map(|(it, _)| it.label().into_owned()));
        }
        let is_iterable = !is_interface(node)
            && !inherited.iter().any(|name| name == "iterator")
            && matches!(self.checker().form_of(instance), Form::Iterable(_));
        if is_iterable {
            interfaces.push(format!("java.lang.Iterable<{}>", self.types.element_of(instance)));
            inherited.extend(["iterator", "forEach", "spliterator"].map(str::to_owned));
        }
        let clause = |word: &str| {
            if interfaces.is_empty() { String::new() } else { format!(" {word} {}", interfaces.join(", ")) }
        };
        let text = match is_interface(node) {
            true => clause("extends"),
            false => format!(" extends {}{}", superclass.as_deref().unwrap_or(SCRIPT_OBJECT), clause("implements")),
        };
        (text, inherited, is_iterable)
    }

    fn enum_constants(&mut self, members: Type<'a>) {
        for (property, _) in self.checker().public_properties(members) {
            let (entity, key) = (self.checker().property_entity(property), property.label());
            let ty = self.checker().type_of_entity(entity);
            let Some((name, value)) = member_name(&key).zip(self.checker().literal_text(ty)) else { continue };
            let (ty, link) = (self.types.write(ty).text, self.link(entity));
            self.out.declare(&format!("    public static final {ty} "), &name, &format!(" = {value};"), link);
        }
    }

    fn constructors(&mut self, name: &str, node: Node<'a>, symbol: Symbol<'a>, statics: Type<'a>) {
        let is_hidden = |it: Node<'a>| it.has(Flags::PRIVATE | Flags::PROTECTED);
        for &signature in self.checker().construct_signatures(statics) {
            if !node.has(Flags::ABSTRACT) && !signature.declaration.is_some_and(is_hidden) {
                let member = Member { key: name, entity: Entity::Symbol(symbol), modifiers: "public " };
                self.overloads(member, name, signature, Action::Construct);
            }
        }
    }

    fn properties(&mut self, owner: Type<'a>, modifiers: &'static str, skipped: &[String]) {
        for (property, is_writable) in self.checker().public_properties(owner) {
            let (entity, key) = (self.checker().property_entity(property), property.label());
            if !skipped.iter().any(|name| *name == key) {
                self.value(
                    Member { key: &key, entity, modifiers },
                    !is_writable && modifiers.contains("static"),
                    is_writable,
                );
            }
        }
    }

    /// A function becomes methods, a constant a field, and anything else a method that reads it.
    fn value(&mut self, member: Member<'_, 'a>, is_constant: bool, is_writable: bool) {
        let Some(name) = member_name(member.key) else { return };
        let ty = self.checker().type_of_entity(member.entity);
        let signatures = self.checker().call_signatures(ty);
        if !signatures.is_empty() && self.types.class(ty).is_none() {
            return signatures.iter().for_each(|&signature| self.overloads(member, &name, signature, Action::Call));
        }
        let value = self.types.write(ty);
        let method = |action, params| StubMethod {
            name: Name::new(&name),
            key: member.key.to_owned(),
            action,
            params,
            may_be_absent: value.has_undefined,
            has_rest: false,
        };
        if is_constant {
            let (reader, link) = (format!("{name}$value"), self.link(member.entity));
            self.out.declare(
                &format!("    public static final {} ", value.text),
                &name,
                &format!(" = {reader}();"),
                link,
            );
            self.out.line(&format!("    private static native {} {reader}();", value.text));
            return self.record(StubMethod { name: Name::new(&reader), ..method(Action::Read, Vec::new()) });
        }
        self.method(member, &format!("{} ", value.text), &[], method(Action::Read, Vec::new()));
        if is_writable {
            self.method(
                member,
                "void ",
                &[("value".to_owned(), value.clone())],
                method(Action::Write, vec![value.conversion()]),
            );
        }
    }

    /// One method for each number of arguments that the signature takes.
    fn overloads(&mut self, member: Member<'_, 'a>, name: &str, signature: Signature<'a>, action: Action) {
        let own = if action == Action::Call { self.checker().type_param_names(signature) } else { Vec::new() };
        let outer = self.types.scope.len();
        self.types.scope.extend(&own);
        let params: IndexMap<String, JavaType> = self.types.params(signature);
        let result = self.checker().result_of(signature);
        let result = self.types.write_result(result);
        self.types.scope.truncate(outer);
        let before = match action {
            Action::Construct => String::new(),
            _ => format!("{} {} ", angled(own), result.text).trim_start().to_owned(),
        };
        let (params, fixed) =
            (params.into_iter().collect_vec(), signature.params.len() - usize::from(signature.has_rest));
        for count in (signature.required_count().min(fixed)..fixed).chain([params.len()]) {
            let method = StubMethod {
                name: Name::new(name),
                key: member.key.to_owned(),
                action,
                params: params[..count].iter().map(|(_, ty)| ty.conversion()).collect(),
                may_be_absent: result.has_undefined,
                has_rest: count > fixed,
            };
            self.method(member, &before, &params[..count], method);
        }
    }

    fn method(&mut self, member: Member<'_, 'a>, before: &str, params: &[(String, JavaType)], method: StubMethod) {
        let name = method.name;
        if !self.written.insert(format!("{name}({})", params.iter().map(|(_, ty)| &ty.erased).join(","))) {
            return;
        }
        let params = params.iter().map(|(name, ty)| format!("{} {name}", ty.text)).join(", ");
        let is_constructor = method.action == Action::Construct;
        let (after, link) =
            (format!("({params}){}", if is_constructor { " {}" } else { ";" }), self.link(member.entity));
        self.out.declare(&format!("    {}{before}", member.modifiers), &name, &after, link);
        self.record(StubMethod { name: if is_constructor { java_sema::known().init } else { name }, ..method });
    }

    fn record(&mut self, method: StubMethod) {
        self.out.classes.last_mut().expect("a class has begun").methods.push(method);
    }
}
