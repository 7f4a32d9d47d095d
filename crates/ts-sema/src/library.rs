//! The embedded declarations of the language's built-ins and of Node's API, from `crates/stdlib/types`.

use base_db::{Db, LIBRARY_ROOT, SourceFile, library_file};

/// The name and text of each file, as `build.rs` found them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/declarations.rs"));
const FOLDER: &str = "types";

/// Globals that Node has and our declarations lack. They have no type, and are not errors.
const UNDECLARED_NODE_GLOBALS: &str = "Atomics Blob BodyInit BroadcastChannel CompressionStream CustomEvent \
    DecompressionStream File FormData MessageChannel MessageEvent MessagePort PerformanceObserver ReadableStream \
    RequestInfo TextDecoderStream TextEncoderStream TransformStream URLPattern WebAssembly WebSocket WritableStream \
    navigator";

fn file(db: &dyn Db, name: &str) -> Option<SourceFile> {
    let (name, text) = FILES.iter().find(|file| file.0.strip_suffix(".d.ts") == Some(name))?;
    Some(library_file(db, &format!("{FOLDER}/{name}"), *text))
}

pub(crate) fn all_files(db: &dyn Db) -> impl Iterator<Item = SourceFile> {
    FILES.iter().filter_map(|entry| file(db, entry.0.strip_suffix(".d.ts")?))
}

/// The editions up to the latest that a `lib` setting names. A part, such as `es2015.core`, brings its whole edition.
pub(crate) fn language_files<'n>(db: &dyn Db, libs: impl Iterator<Item = &'n str>) -> impl Iterator<Item = SourceFile> {
    let edition = |lib: &'n str| match lib.split('.').next().unwrap_or(lib) {
        "es6" => Some("es2015"),
        "es7" => Some("es2016"),
        name => (name.starts_with("es2") || name == "esnext").then_some(name),
    };
    let latest = libs.filter_map(edition).max().unwrap_or("es2015").to_owned();
    let names = FILES.iter().filter_map(|file| file.0.strip_suffix(".d.ts"));
    names
        .filter(move |name| name.starts_with("es5") || name.starts_with("es") && **name <= *latest)
        .filter_map(|name| file(db, name))
}

/// The globals of Node, with those that it shares with browsers unless the project has its own of those.
pub(crate) fn host_files(db: &dyn Db, wanted: bool, has_web: bool) -> impl Iterator<Item = SourceFile> {
    let names = [("node/globals", wanted), ("node/web", wanted && !has_web)];
    names.into_iter().filter(|name| name.1).filter_map(|name| file(db, name.0))
}

/// One of Node's modules, named without `node:`.
pub(crate) fn node_module(db: &dyn Db, name: &str) -> Option<SourceFile> {
    file(db, &format!("node/modules/{name}"))
}

pub(crate) fn is_host_file(db: &dyn Db, file: SourceFile) -> bool {
    file.path(db).strip_prefix(LIBRARY_ROOT).is_ok_and(|path| path.iter().nth(1).is_some_and(|folder| folder == "node"))
}

pub(crate) fn is_undeclared_node_global(name: &str) -> bool {
    UNDECLARED_NODE_GLOBALS.split(' ').any(|known| known == name)
}

/// Whether a browser could have this global. We have no declarations of the DOM unless the project installs them.
pub(crate) fn may_be_host_global(name: &str) -> bool {
    const VALUES: &str = "window document self location history localStorage sessionStorage alert confirm prompt screen \
        requestAnimationFrame cancelAnimationFrame getComputedStyle matchMedia indexedDB customElements addEventListener \
        removeEventListener postMessage innerWidth innerHeight devicePixelRatio caches importScripts";
    // The web's interfaces come in families, which the start or the end of a name gives away.
    const STARTS: &str = "Abort Animation Audio Blob Broadcast Cache Canvas CharacterData Child Clipboard Comment Credential \
        Crypto CSS Custom DataTransfer Document DOM Element Event File Font Form Frame Gamepad Geolocation Global GPU \
        Headers History HTML IDB Idle Image Intersection Keyframe Location MathML Media Message MIDI Mutation Navigat \
        Node Notification Offscreen Parent Path2D Payment Performance Permission Push Range Readable Request Resize \
        Response RTC Screen Scroll Selection ServiceWorker Shadow Speech Storage Style SVG Text Touch Transferable \
        Transform URL Video VisualViewport Web Window Work Writable XML XPath";
    const ENDS: &str = "Attr BufferSource Callback Console Context Element Event EventMap Handler Init List Listener \
        NodeMap Observer Option Options Scope State TreeWalker Worker";
    let is_in_family =
        || STARTS.split(' ').any(|start| name.starts_with(start)) || ENDS.split(' ').any(|end| name.ends_with(end));
    name.starts_with(char::is_uppercase) && is_in_family()
        || is_undeclared_node_global(name)
        || VALUES.split(' ').any(|known| known == name)
}
