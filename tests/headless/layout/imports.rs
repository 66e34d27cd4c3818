//! What each module uses, as full paths such as `crate::gui::kit::Button` and `std::fs::read`.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use super::syntax::Module;

/// More re-exports of one name than any real chain has. It ends a search that goes round.
const MOST_RE_EXPORTS: usize = 16;

/// The crate's modules, by their full paths.
pub struct Source {
    pub modules: BTreeMap<String, Module>,
}

impl Source {
    pub fn parse(files: &[(&str, &str)]) -> Self {
        let mut source = Self { modules: BTreeMap::new() };
        for (file, text) in files {
            source.add(module_of_file(file), Module::parse(text).expect(file));
        }
        let mut tests = Vec::new();
        for (path, module) in &source.modules {
            tests.extend(module.test_children.iter().map(|child| format!("{path}::{child}")));
        }
        source.modules.retain(|path, _| !tests.iter().any(|test| is_within(path, test)));
        source
    }

    fn add(&mut self, path: String, mut module: Module) {
        for (name, child) in std::mem::take(&mut module.inline_children) {
            self.add(format!("{path}::{name}"), child);
        }
        for ancestor in successors(parent(&path), |path| parent(path)) {
            self.modules.entry(ancestor.to_owned()).or_default();
        }
        self.modules.insert(path, module);
    }

    /// All that a module uses. A re-exported name counts at each place on the way to its
    /// definition, so that no `pub use` can hide where it comes from.
    pub fn used_by(&self, module: &str) -> BTreeSet<String> {
        let mut used = BTreeSet::new();
        for written in &self.modules[module].paths {
            let path = self.in_full(module, written);
            used.extend(successors(Some(path), |path| self.origin(path)).take(MOST_RE_EXPORTS));
        }
        used
    }

    /// A path as it would be written from outside `module`.
    fn in_full(&self, module: &str, written: &str) -> String {
        let (first, rest) = split_first(written);
        let child = format!("{module}::{first}");
        match first {
            "xo_nim" => format!("crate{rest}"),
            "self" => format!("{module}{rest}"),
            "super" => {
                let parent = parent(module).expect("the crate has no parent");
                match rest.strip_prefix("::") {
                    Some(rest) if rest.starts_with("super") => self.in_full(parent, rest),
                    _ => format!("{parent}{rest}"),
                }
            }
            _ if self.modules.contains_key(&child) => format!("{child}{rest}"),
            _ => match self.modules[module].imports.get(first) {
                Some(import) if split_first(import).0 != first => {
                    format!("{}{rest}", self.in_full(module, import))
                }
                _ => written.to_owned(),
            },
        }
    }

    /// Where a full path leads, if the module that it ends in has only imported the name.
    fn origin(&self, path: &str) -> Option<String> {
        let module = self.owner(path)?;
        let (name, rest) = split_first(path[module.len()..].strip_prefix("::")?);
        let import = self.modules[module].imports.get(name)?;
        Some(format!("{}{rest}", self.in_full(module, import)))
    }

    /// The deepest of the crate's modules on a full path.
    pub fn owner<'a>(&self, path: &'a str) -> Option<&'a str> {
        successors(Some(path), |path| parent(path)).find(|path| self.modules.contains_key(*path))
    }
}

/// Whether `path` is `outer`, or something inside it.
pub fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn parent(path: &str) -> Option<&str> {
    path.rsplit_once("::").map(|(parent, _)| parent)
}

/// `a::b::c` as `a` and `::b::c`.
fn split_first(path: &str) -> (&str, &str) {
    path.split_at(path.find("::").unwrap_or(path.len()))
}

fn module_of_file(file: &str) -> String {
    match file.trim_end_matches(".rs").trim_end_matches("/mod") {
        "lib" => "crate".to_owned(),
        path => format!("crate::{}", path.replace('/', "::")),
    }
}
