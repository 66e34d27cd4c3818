//! The game's single file, made to open on a piece of work.

/// The page reads this element as it does the parameters of an address.
const ELEMENT: &str = r#"<meta name="parameters" content=""#;

/// `parameters` are those of a link, and have no quotation mark: `chapter=xo-win&no-coach`. `None`
/// if `single_file` is not the game's.
pub fn work_page(single_file: &str, parameters: &str) -> Option<String> {
    let (before, rest) = single_file.split_once(ELEMENT)?;
    let (_, after) = rest.split_once('"')?;
    Some(format!("{before}{ELEMENT}{}\"{after}", parameters.replace('&', "&amp;")))
}
