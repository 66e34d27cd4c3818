//! Lists the messages for `say!` to check against, and gives the Windows programs their icon.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "assets/i18n/en";
/// `Words` gives it to every message, so no caller does.
const IMPLICIT_ARGUMENT: &str = "pieces";

fn main() {
    write_message_list();
    add_windows_resources();
}

/// Writes each English message's id and arguments as Rust, for `src/text/catalogue.rs`.
fn write_message_list() {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(ENGLISH).expect("the English messages should be there") {
        let path = file.expect("the English messages should be readable").path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let source = fs::read_to_string(&path).expect("messages should be UTF-8");
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                let mut arguments = BTreeSet::new();
                collect_from_pattern(&pattern, &mut arguments);
                messages.insert(message.id.name.to_owned(), Vec::from_iter(arguments));
            }
        }
    }
    let rows: String =
        messages.iter().map(|(id, names)| format!("({id:?}, &{names:?}),\n")).collect();
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("messages.rs"), format!("&[\n{rows}]"))
        .expect("the build folder should be writable");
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
