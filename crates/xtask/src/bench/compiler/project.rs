//! Large projects, made of many copies of the workloads.
//!
//! Each copy also has a function `weigh` that calls that of an earlier copy, so that the files depend on each other.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::bench::workloads;

const TSCONFIG: &str = r#"{"compilerOptions": {"strict": true, "target": "esnext", "lib": ["esnext"], "types": []}}"#;
/// Spares tsc the need for Node's declarations.
const HOST: &str = "export declare const process: { argv: string[] }, console: { log(...values: unknown[]): void };";
/// Makes jdtls take the folder for a project.
const ECLIPSE_FILES: [(&str, &str); 2] = [
    (
        ".project",
        "<projectDescription><name>copies</name><buildSpec><buildCommand><name>org.eclipse.jdt.core.javabuilder</name>\
        </buildCommand></buildSpec><natures><nature>org.eclipse.jdt.core.javanature</nature></natures>\
        </projectDescription>",
    ),
    (
        ".classpath",
        r#"<classpath><classpathentry kind="src" path=""/><classpathentry kind="output" path="bin"/>
        <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/></classpath>"#,
    ),
];
/// How many copies call each `weigh`.
pub const CALLERS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    TypeScript,
    Java,
}

impl Language {
    pub const BOTH: [Language; 2] = [Language::TypeScript, Language::Java];

    pub fn name(self) -> &'static str {
        self.choose("TypeScript", "Java")
    }

    /// The name of its workloads' folder, and of its project's.
    pub fn folder(self) -> &'static str {
        self.choose("ts", "java")
    }

    pub fn choose<T>(self, typescript: T, java: T) -> T {
        if self == Language::Java { java } else { typescript }
    }

    pub fn file_of_copy(self, index: usize) -> String {
        self.choose(format!("copy{index}.ts"), format!("copy{index}/Main.java"))
    }

    /// How copy `index` names the module or class whose `weigh` it calls.
    pub fn callee_of_copy(self, index: usize) -> String {
        self.choose("earlier".to_owned(), format!("copy{}.Main", index / CALLERS))
    }
}

/// Writes a project of about `lines` lines for each language into `folder`.
pub fn write(folder: &Path, lines: usize) -> Result<()> {
    let write = |language: Language, name: &str, text: &str| {
        let path = folder.join(language.folder()).join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, text))
    };
    let mut calls = String::new();
    for language in Language::BOTH {
        for (index, text) in copies(language, lines)?.iter().enumerate() {
            let body = format!("{{ return {}.weigh(value); }}", language.callee_of_copy(index));
            let text = match language {
                Language::TypeScript => {
                    let import = format!("import * as earlier from \"./copy{}.js\";", index / CALLERS);
                    format!("{import}\n{HOST}\nexport function weigh(value: number): number {body}\n{text}")
                }
                Language::Java => {
                    // One method could not hold a million lines' calls.
                    let both = format!("copy{index}.Main.main(a); run{}(a);", index + 1);
                    writeln!(calls, "static void run{index}(String[] a) throws Exception {{ {both} }}")?;
                    let start = format!("class Main {{\npublic static int weigh(int value) {body}");
                    format!("package copy{index};\n{}", text.replace("class Main {", &start))
                }
            };
            write(language, &language.file_of_copy(index), &text)?;
        }
    }
    let last = format!("static void run{}(String[] a) {{}}", calls.lines().count());
    let main = "public static void main(String[] a) throws Exception { run0(a); }";
    write(Language::Java, "Main.java", &format!("class Main {{\n{main}\n{calls}{last}\n}}\n"))?;
    ECLIPSE_FILES.iter().try_for_each(|(name, text)| write(Language::Java, name, text))?;
    Ok(write(Language::TypeScript, "tsconfig.json", TSCONFIG)?)
}

fn copies(language: Language, lines: usize) -> Result<Vec<String>> {
    let entry = language.choose("main.ts", "Main.java");
    let texts = workloads(language.folder())?.into_iter().map(|folder| fs::read_to_string(folder.join(entry)));
    let (texts, mut count) = (texts.collect::<Result<Vec<_>, _>>()?, 0);
    let is_needed = |text: &String| {
        count += text.lines().count();
        count <= lines
    };
    Ok(texts.into_iter().cycle().take_while(is_needed).collect())
}
