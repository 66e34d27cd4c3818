//! Gathers each language's Fluent files, lists the messages for `say!` to check against, and gives
//! the Windows programs their icon.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// It has a folder for each language, named by the language's code.
const LANGUAGES: &str = "assets/i18n";
/// `Words` gives it to every message, so no caller does.
const IMPLICIT_ARGUMENT: &str = "pieces";

fn main() {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    for folder in sorted_entries(Path::new(LANGUAGES)).iter().filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let source = gather(folder);
        write_output(&format!("{code}.ftl"), &source);
        if code == "en" {
            write_output("messages.rs", &message_list(&source));
        }
    }
    add_windows_resources();
}

fn sorted_entries(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).expect("the messages should be there");
    entries.map(|entry| entry.expect("the messages should be readable").path()).collect()
}

fn write_output(name: &str, contents: &str) {
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join(name), contents)
        .expect("the build folder should be writable");
}

/// A folder's Fluent files as one text. An error in any of them stops the build.
fn gather(folder: &Path) -> String {
    let mut gathered = String::new();
    for path in sorted_entries(folder) {
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let source = fs::read_to_string(&path).expect("messages should be UTF-8");
        if let Err((_, errors)) = fluent_syntax::parser::parse(source.as_str()) {
            panic!("{}: {errors:?}", path.display());
        }
        gathered.push_str(&source);
        // A file need not end its last line.
        gathered.push('\n');
    }
    gathered
}

/// Each message's id and arguments as Rust, for `src/text/catalogue.rs`.
fn message_list(source: &str) -> String {
    let resource = fluent_syntax::parser::parse(source).expect("each file was parsed before");
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = message.value
        {
            let mut arguments = BTreeSet::new();
            collect_from_pattern(&pattern, &mut arguments);
            messages.insert(message.id.name, Vec::from_iter(arguments));
        }
    }
    let rows: String =
        messages.iter().map(|(id, names)| format!("({id:?}, &{names:?}),\n")).collect();
    format!("&[\n{rows}]")
}

fn collect_from_pattern(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline
            && id.name != IMPLICIT_ARGUMENT
        {
            arguments.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                collect_from_pattern(&variant.value, arguments);
            }
        }
    }
}

fn add_windows_resources() {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "X-O & Nim")
            .set("FileDescription", "X-O & Nim")
            .compile()
            .expect("the Windows resource compiler (rc.exe or windres) should run");
    }
}
