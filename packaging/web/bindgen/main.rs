//! `bindgen MODULE FOLDER` trims the module, then does what `wasm-bindgen --target no-modules` does.
//! Built from here, it always has the version that the game needs.

use std::error::Error;

use walrus::{FunctionKind, Module, ModuleConfig};

/// In a browser the game has no font but its own, which has plain PostScript outlines. The toolkit
/// brings code for every other kind, and nothing that a user does can reach it.
const NEVER_CALLED: &[&str] = &[
    // TrueType outlines, Type 1 fonts, and hinting for fonts that have none.
    "skrifa::outline::glyf::",
    "read_fonts::ps::type1::Type1Font",
    "skrifa::outline::autohint::",
    // Apple's layout tables.
    "harfrust::aat::morx::",
    "harfrust::aat::kerx::",
    // Glyphs that are made of others, in a variable font.
    "skrifa::outline::varc::",
    // Glyphs in colour.
    "read_fonts::model::glyph::color::",
    "vello_cpu::fine::common::gradient::",
    "vello_cpu::fine::common::image::",
    "vello_cpu::fine::common::rounded_blurred_rect::",
    "vello_cpu::fine::lowp::gradient::",
    "vello_cpu::fine::lowp::image::",
    "vello_cpu::fine::highp::gradient::",
    "vello_common::encode::",
    "::blend::mix",
    "::compose::ComposeExt",
    // Outlines that are stroked, or made bolder.
    "kurbo::offset::",
    "kurbo::stroke::",
    // Copying a picture.
    "eframe::web::set_clipboard_image",
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).ok_or("bindgen MODULE FOLDER")?;
    let mut module = ModuleConfig::new().strict_validate(false).parse_file(module)?;
    forbid_reference_types(&mut module)?;
    empty_what_is_never_called(&mut module);
    wasm_bindgen_cli_support::Bindgen::new()
        .input_module("app", module)
        .out_name("app")
        .no_modules(true)?
        .generate(folder)?;
    Ok(())
}

/// A fault in them freezes Safari before 16.4. The standard library allows them whatever the flags
/// say, and wasm-bindgen uses what the module's list of features allows.
fn forbid_reference_types(module: &mut Module) -> Result<(), Box<dyn Error>> {
    let mut features = module.customs.remove_raw("target_features").ok_or("no list of features")?;
    let allowed = b"+\x0freference-types";
    if let Some(at) = features.data.windows(allowed.len()).position(|it| it == allowed) {
        features.data[at] = b'-';
    }
    module.customs.add(features);
    Ok(())
}

/// What only these functions called is then dropped too.
fn empty_what_is_never_called(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name =
            rustc_demangle::demangle(function.name.as_deref().unwrap_or_default()).to_string();
        // A font is still tried as each kind, and what that leaves is dropped.
        let is_needed = name.contains("Outlines::new::") || name.starts_with("core::");
        if let FunctionKind::Local(body) = &mut function.kind
            && !is_needed
            && NEVER_CALLED.iter().any(|path| name.contains(path))
        {
            body.block_mut(body.entry_block()).instrs.clear();
            body.builder_mut().func_body().unreachable();
        }
    }
}
