//! What one module's code names, as it is written. Comments, strings and unit tests do not count.

use std::collections::BTreeMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItemFn, Item, ItemMod, ItemUse, Macro, Meta, UseTree, Visibility};

const CONDITIONS: [&str; 3] = ["cfg", "cfg_attr", "cfg_select"];

#[derive(Default)]
pub struct Module {
    /// Every path in a `use`, and every path of two names or more elsewhere.
    pub paths: Vec<String>,
    /// The path behind each name that a `use` brings in.
    pub imports: BTreeMap<String, String>,
    /// The words in its `cfg` conditions.
    pub conditions: Vec<String>,
    /// The children that are written between braces in its file.
    pub inline_children: Vec<(String, Module)>,
    /// The children that are compiled for unit tests only.
    pub test_children: Vec<String>,
}

impl Module {
    pub fn parse(text: &str) -> syn::Result<Self> {
        let mut module = Self::default();
        module.visit_file(&syn::parse_file(text)?);
        Ok(module)
    }

    fn read_use(&mut self, prefix: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(it) => self.read_use(&format!("{prefix}{}::", it.ident), &it.tree),
            UseTree::Group(it) => it.items.iter().for_each(|tree| self.read_use(prefix, tree)),
            UseTree::Glob(_) => self.paths.push(format!("{prefix}*")),
            UseTree::Name(it) => self.import(&format!("{prefix}{}", it.ident), None),
            UseTree::Rename(it) => {
                self.import(&format!("{prefix}{}", it.ident), Some(&it.rename.to_string()));
            }
        }
    }

    fn import(&mut self, path: &str, alias: Option<&str>) {
        let path = path.trim_end_matches("::self");
        let name = alias.or(path.rsplit("::").next()).unwrap();
        self.imports.insert(name.to_owned(), path.to_owned());
        self.paths.push(path.to_owned());
    }

    /// Reads the arguments of a macro or an attribute, which have no grammar to parse them by.
    fn read_call(&mut self, name: &str, arguments: TokenStream) {
        if CONDITIONS.contains(&name) {
            self.conditions.extend(words(arguments.clone()));
        }
        let mut path = String::new();
        for token in arguments {
            match token {
                TokenTree::Ident(name) if path.ends_with("::") => path.push_str(&name.to_string()),
                TokenTree::Ident(name) => {
                    self.end_path(&mut path);
                    path = name.to_string();
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => path.push(':'),
                // It may be the `!` between a macro's name and its arguments.
                TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                TokenTree::Group(group) => {
                    self.read_call(&path, group.stream());
                    self.end_path(&mut path);
                }
                _ => self.end_path(&mut path),
            }
        }
        self.end_path(&mut path);
    }

    fn end_path(&mut self, path: &mut String) {
        let names = path.trim_matches(':');
        if names.contains("::") {
            self.paths.push(names.to_owned());
        }
        path.clear();
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Const(it) if is_for_tests(&it.attrs) => {}
            Item::Fn(it) if is_for_tests(&it.attrs) => {}
            Item::Impl(it) if is_for_tests(&it.attrs) => {}
            Item::Use(it) if is_for_tests(&it.attrs) => {}
            Item::Mod(it) if is_for_tests(&it.attrs) => {
                self.test_children.push(it.ident.to_string());
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, declared: &ItemMod) {
        declared.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        if let Some((_, items)) = &declared.content {
            let mut child = Self::default();
            items.iter().for_each(|item| child.visit_item(item));
            self.inline_children.push((declared.ident.to_string(), child));
        }
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        import.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.read_use("", &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.end_path(&mut spelled(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        let name = call.path.segments.last().unwrap().ident.to_string();
        self.read_call(&name, call.tokens.clone());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if let Meta::List(list) = &attribute.meta {
            self.read_call(&spelled(&list.path), list.tokens.clone());
        }
    }

    /// `pub(in crate::gui)` names a module, and uses nothing of it.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn spelled(path: &syn::Path) -> String {
    let names: Vec<String> = path.segments.iter().map(|it| it.ident.to_string()).collect();
    names.join("::")
}

/// Whether there is a `#[cfg(test)]` or a `#[cfg(all(test, …))]`.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let words = words(list.tokens.clone());
            words == ["test"] || words.starts_with(&["all".into(), "test".into()])
        }
        _ => false,
    })
}

fn words(tokens: TokenStream) -> Vec<String> {
    let mut found = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Ident(word) => found.push(word.to_string()),
            TokenTree::Group(group) => found.extend(words(group.stream())),
            _ => {}
        }
    }
    found
}
