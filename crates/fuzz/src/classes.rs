//! Damaged jars and class files are read or refused, and what is read is checked against and lowered.

use std::fs;
use std::sync::LazyLock;

use base_db::Database;
use classfile::{ClassFile, Jar};
use opt::Root;

use crate::corpus::{self, pick};
use crate::{Case, mutate, sources};

const RELEASE: u32 = 25;
const USER: &str = "class Main { public static void main(String[] args) throws Exception { greet.App.main(args); } }";

static JAR: LazyLock<Vec<u8>> =
    LazyLock::new(|| fs::read(corpus::root().join("jars/greeter.jar")).expect("the jar is in the checkout"));

pub fn run(case: &mut Case) {
    for _ in 0..20 {
        let jar = mutate::bytes(&mut case.random, &JAR);
        case.record("damaged.jar", &jar);
        classes_in(&jar);
    }

    let classes = classes_in(&JAR);
    classes.iter().for_each(|(name, bytes)| case.record(name, bytes));
    // The larger of two, since that is where the code is.
    let pair = [pick(&mut case.random, &classes), pick(&mut case.random, &classes)];
    let (name, original) = pair[usize::from(pair[1].1.len() > pair[0].1.len())];
    let mut readable = original.clone();
    for _ in 0..200 {
        let bytes = mutate::bytes(&mut case.random, original);
        case.record(name, &bytes);
        if ClassFile::parse(&bytes).and(ClassFile::parse_with_code(&bytes)).is_some() {
            readable = bytes;
        }
    }

    case.record(name, readable);
    case.record("user/Main.java", USER);
    let mut db = Database::on_disk();
    db.set_class_path(vec![case.folder.path().to_owned()]);
    let user = base_db::file_at(&db, &case.folder.path().join("user/Main.java")).expect("it was written");
    if ide::file_problems(&db, user).is_empty() {
        sources::lower(&db, user, Root::Entry(ir::names::MAIN.into()), true);
    }
}

fn classes_in(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let Some(jar) = Jar::index(bytes, RELEASE) else { return Vec::new() };
    jar.attribute(bytes, "Main-Class");
    let names = jar.names().filter(|name| name.ends_with(".class"));
    names.filter_map(|name| Some((name.to_owned(), jar.read(bytes, name)?))).collect()
}
