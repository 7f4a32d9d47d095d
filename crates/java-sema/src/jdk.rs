//! The classes of the installed JDK.

pub(crate) mod signatures;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use classfile::{ClassFile, Image};
use dashmap::DashMap;

use crate::library::CompiledClass;
use crate::{ClassId, Name};

pub(crate) const LANGUAGE_VERSION: u32 = 25;

/// Prefixes of class names, and whether a build may compile such a class from the JDK. The first match decides.
///
/// Those that are left out depend on the JVM's internals, on native libraries or on the JDK's own data files.
const COMPILABLE: [(&str, bool); 34] = [
    ("java.awt.geom.", true),
    ("java.awt.Point", true),
    ("java.awt.", false),
    ("java.beans.Introspector", false),
    ("java.io.Object", false),
    ("java.lang.classfile.", false),
    ("java.lang.constant.", false),
    ("java.lang.foreign.", false),
    ("java.lang.invoke.", false),
    ("java.lang.management.", false),
    ("java.lang.module.", false),
    ("java.lang.Module", false),
    ("java.lang.StackWalker", false),
    ("java.net.http.", false),
    ("java.security.Security", false),
    ("java.sql.DriverManager", false),
    ("java.util.prefs.", false),
    ("java.", true),
    ("javax.lang.model.", true),
    ("javax.xml.", true),
    ("javax.sql.", true),
    ("jdk.internal.math.", true),
    ("jdk.internal.util.ByteArray", false),
    ("jdk.internal.util.StaticProperty", false),
    ("jdk.internal.util.", true),
    ("jdk.xml.internal.", true),
    ("com.sun.org.apache.xerces.", true),
    ("com.sun.org.apache.xml.", true),
    ("com.sun.xml.internal.", true),
    ("org.w3c.", true),
    ("org.xml.", true),
    ("sun.util.calendar.", true),
    ("sun.util.ResourceBundleEnumeration", true),
    ("sun.nio.cs.ThreadLocalCoders", true),
];

pub(crate) struct Jdk {
    image: Image,
    classes: DashMap<ClassId, Option<Arc<CompiledClass>>>,
}

fn version(home: &Path) -> Option<u32> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    release.split_once("JAVA_VERSION=\"")?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// The first JDK that is as new as the language: `JAVA_HOME`'s, the one on `PATH`, or the system's.
/// If `ARK_JDK` is set, it is the only place looked at.
///
/// An older one would reject what the library accepts, so it is no use as the last word.
pub(crate) fn installed() -> Option<&'static Jdk> {
    static JDK: LazyLock<Option<Jdk>> = LazyLock::new(|| {
        let on_path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let on_path = on_path
            .iter()
            .filter_map(|folder| Some(folder.join("java").canonicalize().ok()?.ancestors().nth(2)?.to_owned()));
        let mut system: Vec<_> =
            fs::read_dir("/usr/lib/jvm").into_iter().flatten().flatten().map(|it| it.path()).collect();
        system.sort();
        let homes = env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(on_path).chain(system);
        let homes: Vec<_> = env::var_os("ARK_JDK").map_or_else(|| homes.collect(), |home| vec![home.into()]);
        let image = homes
            .into_iter()
            .filter(|home| version(home) >= Some(LANGUAGE_VERSION))
            .find_map(|it| Image::open(&it.join("lib/modules")))?;
        Some(Jdk { image, classes: DashMap::new() })
    });
    JDK.as_ref()
}

/// The installed JDK, if a build may take `class` from it.
pub(crate) fn supplying(class: ClassId) -> Option<&'static Jdk> {
    COMPILABLE.iter().find(|it| class.name().starts_with(it.0)).filter(|it| it.1).and_then(|_| installed())
}

impl Jdk {
    pub(crate) fn class_bytes(&self, id: ClassId) -> Option<Vec<u8>> {
        self.image.class(id.package(), id.without_package()).filter(|_| !id.package().is_empty())
    }

    pub(crate) fn class(&self, id: ClassId) -> Option<Arc<CompiledClass>> {
        if let Some(known) = self.classes.get(&id) {
            return known.clone();
        }
        let class = self.class_bytes(id).and_then(|bytes| signatures::read(id, &bytes, &|outer| self.class(outer)));
        self.classes.entry(id).or_insert(class).clone()
    }

    pub(crate) fn has_package(&self, package: &str) -> bool {
        self.image.has_package(package)
    }

    pub(crate) fn exported_packages(&self, module: &str) -> Option<Vec<Name>> {
        let module = ClassFile::parse(&self.image.module_info(module)?)?.own.module?;
        let passed_on = module.passes_on.iter().filter_map(|other| self.exported_packages(other)).flatten();
        Some(module.exports.iter().map(|package| Name::new(package)).chain(passed_on).collect())
    }
}
