//! Decides which members reflection can reach, with no configuration.
//!
//! All of the program's own members can be used. For a dependency or the class library that would
//! compile nearly all of it, so there the names that the program spells out decide.

use std::sync::Arc;

use base_db::SourceFile;
use classfile::{ClassFile, Instruction, Operand, Value};
use indexmap::IndexSet;
use java_sema::{
    ClassId, ClassKind, Constant, Env, ExprKind, Field, Flags, Method, Name, Origin, Ty, Unit, file_outline, known,
    member_body, member_places,
};
use rustc_hash::FxHashSet;

use crate::bytecode::type_of;
use crate::resources::service_providers;

/// Libraries get at this class's one instance through its private field.
const UNSAFE: &str = "sun.misc.Unsafe";

/// The element types of the arrays that programs serialize most.
const ALWAYS_FINDABLE: [&str; 3] = ["java.lang.Object", "java.lang.String", "java.lang.Integer"];

/// The members of one class that reflection lists, and whether it can use each.
#[derive(Default)]
pub(crate) struct Exposure {
    pub(super) fields: Vec<(Arc<Field>, bool)>,
    pub(super) methods: Vec<(Arc<Method>, bool)>,
    /// Whether the class can be initialized, allocated and proxied.
    pub(super) is_named: bool,
    /// The lists of several interfaces that start with this one and can have a proxy.
    pub(super) proxied_with: Vec<Vec<ClassId>>,
}

impl Exposure {
    pub(super) fn everything(env: &Env<'_>, class: ClassId) -> Exposure {
        let members = env.members(class);
        Exposure {
            fields: members.fields.iter().map(|it| (Arc::clone(it), true)).collect(),
            methods: members.methods.iter().map(|it| (Arc::clone(it), true)).collect(),
            is_named: true,
            proxied_with: Vec::new(),
        }
    }
}

/// The strings and class literals in some code.
#[derive(Default)]
struct Spelled {
    words: IndexSet<String>,
    classes: FxHashSet<ClassId>,
    /// Interfaces that a class implements, or an array holds, together.
    interface_lists: IndexSet<Vec<ClassId>>,
}

/// What a whole program names.
#[derive(Default)]
pub(crate) struct Mentions {
    own: Spelled,
    /// Its words are only from the class files that use reflection.
    dependencies: Spelled,
    /// The classes that `Class.forName` finds.
    pub(crate) findable: IndexSet<ClassId>,
    /// Class files in this package or below it are the program's own.
    own_package: Option<String>,
}

impl Spelled {
    fn add_source(&mut self, env: &Env<'_>, file: SourceFile) {
        let unit = Unit { file, ..env.unit };
        let bodies = file_outline(env.db, file).classes.keys().flat_map(|&class| member_places(env.db, file, class));
        let bodies = bodies.map(|place| member_body(env.db, unit, place.class, place.member));
        for &class in file_outline(env.db, file).classes.keys().filter(|&&it| !env.shape(it).is_interface()) {
            self.add_interfaces(env, env.header(class).interfaces.iter().map(|ty| ty.class_id()).collect());
        }
        let bodies = bodies.chain([java_sema::declarations(env.db, file, unit.platform)]);
        for (body, expr) in bodies.flat_map(|body| body.exprs.iter().map(move |expr| (body, expr))) {
            match (&expr.constant, &expr.kind) {
                (Some(Constant::String(units)), _) => _ = self.words.insert(String::from_utf16_lossy(units)),
                (_, ExprKind::ClassLiteral(ty)) => self.classes.extend(ty.class_id()),
                (_, ExprKind::ArrayInit(elements)) => {
                    let literal = |&id: &java_sema::ExprId| {
                        if let ExprKind::ClassLiteral(ty) = body[id].kind { ty.class_id() } else { None }
                    };
                    self.add_interfaces(env, elements.iter().map(literal).collect());
                }
                _ => {}
            }
        }
    }

    fn add_interfaces(&mut self, env: &Env<'_>, classes: Option<Vec<ClassId>>) {
        let are_interfaces = |all: &Vec<ClassId>| all.len() > 1 && all.iter().all(|&it| env.shape(it).is_interface());
        self.interface_lists.extend(classes.filter(are_interfaces));
    }

    fn add_class_file(&mut self, file: &ClassFile) {
        for instruction in instructions(file) {
            match instruction {
                Instruction::Push(Operand::Value(Value::String(units))) => {
                    self.words.insert(String::from_utf16_lossy(units));
                }
                Instruction::Push(Operand::Class(name)) => self.classes.extend(type_of(name).and_then(Ty::class_id)),
                _ => {}
            }
        }
    }
}

fn instructions(file: &ClassFile) -> impl Iterator<Item = &Instruction> {
    file.methods.iter().filter_map(|it| it.code.as_ref()).flat_map(|code| &code.instructions).map(|it| &it.1)
}

fn uses_reflection(file: &ClassFile) -> bool {
    const OWNERS: [&str; 3] = ["Ljava/lang/reflect/", "Ljava/lang/invoke/", "Ljava/lang/Class"];
    instructions(file).any(|instruction| {
        matches!(instruction, Instruction::Invoke(_, target) if OWNERS.iter().any(|it| target.owner.starts_with(it)))
    })
}

fn may_name_a_class(word: &str) -> bool {
    word.contains('.')
        && word.split('.').all(|part| !part.is_empty())
        && word.chars().all(|it| it.is_alphanumeric() || "._$".contains(it))
}

/// A plain constructor, a getter, a setter, or a conversion from text: what frameworks call without spelling its name.
fn is_conventional(method: &Method) -> bool {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|it| method.name.starts_with(it));
    match method.params[..] {
        [] => method.is_constructor() || starts(&["get", "is"]),
        [_] => starts(&["set", "valueOf"]),
        _ => false,
    }
}

impl Mentions {
    pub(crate) fn collect(env: &Env<'_>, sources: &[SourceFile], main_class: Option<ClassId>) -> Mentions {
        let segments = main_class.map(|it| it.package().split_inclusive('.').take(2).collect::<String>());
        let own_package = segments.map(|it| it.trim_end_matches('.').to_owned());
        let (mut mentions, mut elsewhere) = (Mentions { own_package, ..Mentions::default() }, Spelled::default());
        for &file in sources {
            mentions.own.add_source(env, file);
            mentions.findable.extend(file_outline(env.db, file).classes.keys());
        }
        for name in env.class_path_names() {
            let Some(class) = name.strip_suffix(".class").map(|it| ClassId::new(&it.replace('/', "."))) else {
                continue;
            };
            let Some(file) = env.class_file(class).filter(|_| !name.contains('-')) else { continue };
            if mentions.is_own(class) {
                mentions.own.add_class_file(file);
                mentions.findable.insert(class);
            } else {
                if uses_reflection(file) { &mut mentions.dependencies } else { &mut elsewhere }.add_class_file(file);
            }
        }
        mentions.findable.extend(ALWAYS_FINDABLE.map(ClassId::new));
        let providers = service_providers(env);
        let words = [&mentions.own, &mentions.dependencies, &elsewhere].into_iter().flat_map(|it| &it.words);
        let named = words.chain(&providers).filter(|word| may_name_a_class(word)).map(|word| ClassId::new(word));
        mentions.findable.extend(named.filter(|&class| env.exists(class)));
        mentions.dependencies.classes.extend(elsewhere.classes);
        let interfaces = mentions.own.classes.iter().filter(|&&it| env.shape(it).is_interface());
        let inherited: Vec<_> = interfaces.flat_map(|&it| env.ancestor_ids(it)).collect();
        mentions.own.classes.extend(inherited);
        mentions
    }

    /// The string literals of the program's own code.
    pub(crate) fn own_words(&self) -> impl Iterator<Item = &str> {
        self.own.words.iter().map(String::as_str)
    }

    fn is_own(&self, class: ClassId) -> bool {
        let rest = self.own_package.as_ref().and_then(|own| class.package().strip_prefix(own));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    pub(super) fn exposure(&self, env: &Env<'_>, class: ClassId) -> Exposure {
        let proxied_with = self.own.interface_lists.iter().filter(|it| it[0] == class).cloned().collect();
        Exposure { proxied_with, ..self.members(env, class) }
    }

    fn members(&self, env: &Env<'_>, class: ClassId) -> Exposure {
        let file = env.class_file(class);
        if matches!(env.origin(class), Some(Origin::Source(_))) || (file.is_some() && self.is_own(class)) {
            return Exposure::everything(env, class);
        }
        let (shape, members) = (env.shape(class), env.members(class));
        let is_literal = self.own.classes.contains(&class);
        let is_named = is_literal
            || class.package() == "java.lang.reflect"
            || self.findable.contains(&class)
            || self.dependencies.classes.contains(&class);
        let is_spelled =
            |name: Name| self.own.words.contains(&*name) || (is_named && self.dependencies.words.contains(&*name));
        let is_functional = env.functional_method(class).is_some();
        let is_usable = |method: &Method| match shape.kind {
            ClassKind::Annotation => true,
            ClassKind::Interface if is_literal || (is_functional && method.flags.is_abstract()) => true,
            _ if method.is_constructor() => {
                is_literal || (self.findable.contains(&class) && !ALWAYS_FINDABLE.contains(&class.name()))
            }
            _ => is_spelled(method.name),
        };
        let is_constant = |field: &Field| field.flags.contains(Flags::ENUM_CONSTANT) || is_spelled(field.name);
        if let Some(file) = file.filter(|_| !class.name().starts_with("java.")) {
            let annotated = file.methods.iter().filter(|it| !it.annotations.is_empty());
            let annotated: FxHashSet<_> = annotated.map(|it| it.name.as_str()).collect();
            let is_wanted = |it: &Method| {
                shape.kind == ClassKind::Record
                    || is_usable(it)
                    || (is_named && (it.is_constructor() || is_literal) && is_conventional(it))
                    || (is_named && annotated.contains(&*it.name))
            };
            let is_accessible = |it: &Field| !it.flags.is_static() || is_named || is_constant(it);
            return Exposure {
                fields: members.fields.iter().map(|it| (Arc::clone(it), is_accessible(it))).collect(),
                methods: members.methods.iter().map(|it| (Arc::clone(it), is_wanted(it))).collect(),
                is_named,
                ..Exposure::default()
            };
        }
        if class.name() == UNSAFE {
            return Exposure::everything(env, class);
        }
        let is_root = [known().object, known().enum_base, known().record_base].contains(&Ty::raw(class));
        let is_object_method = |it: &Method| is_root && matches!(&*it.name, "toString" | "hashCode" | "equals");
        let methods = members.methods.iter().filter(|it| it.flags.contains(Flags::PUBLIC));
        let methods = methods.map(|it| (Arc::clone(it), is_usable(it) || is_object_method(it)));
        let is_public = |it: &Field| it.flags.contains(Flags::PUBLIC);
        let fields = members.fields.iter().filter(|it| !it.flags.is_static() || (is_public(it) && is_constant(it)));
        Exposure {
            fields: fields.map(|it| (Arc::clone(it), is_public(it))).collect(),
            methods: methods.filter(|it| it.1 || is_literal || is_root).collect(),
            is_named: is_functional || self.findable.contains(&class) || (shape.is_interface() && is_named),
            ..Exposure::default()
        }
    }
}
