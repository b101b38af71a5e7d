//! Reads the project's own Rust, for the tests of its structure.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, Type, UseTree};

/// What one file says, without its tests.
#[derive(Default)]
pub struct Module {
    /// Every path that it imports or spells out, as in `super::state::GameState`.
    pub paths: BTreeSet<String>,
    /// The key of each `t!`.
    pub messages: BTreeSet<String>,
    pub types: BTreeSet<String>,
    /// The types that it gives methods of their own.
    pub extends: BTreeSet<String>,
}

/// The files of a crate, by names such as `crate::game::model`.
pub type Modules = BTreeMap<String, Module>;

/// Reads the library in a folder, which is given from the project's root.
pub fn read(folder: &str) -> Modules {
    fn add(folder: &Path, name: &str, modules: &mut Modules) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "properties" | "bin" | "main" => continue,
                "lib" | "mod" => name.into(),
                stem => format!("{name}::{stem}"),
            };
            if path.is_dir() {
                add(&path, &name, modules);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                modules.insert(name, parse(&fs::read_to_string(path).unwrap()));
            }
        }
    }
    let mut modules = Modules::new();
    add(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), "crate", &mut modules);
    modules
}

pub fn parse(code: &str) -> Module {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut module = Module::default();
    for item in syn::parse_file(code).unwrap().items {
        match item {
            Item::Use(item) => add_imports(&item.tree, "", &mut module),
            Item::Struct(item) => _ = module.types.insert(item.ident.to_string()),
            Item::Enum(item) => _ = module.types.insert(item.ident.to_string()),
            Item::Impl(item) if item.trait_.is_none() => {
                if let Type::Path(of) = *item.self_ty {
                    module.extends.insert(of.path.segments.last().unwrap().ident.to_string());
                }
            }
            _ => {}
        }
    }
    add_tokens(code.parse().unwrap(), &mut module);
    module
}

fn add_imports(tree: &UseTree, prefix: &str, module: &mut Module) {
    match tree {
        UseTree::Path(path) => add_imports(&path.tree, &format!("{prefix}{}::", path.ident), module),
        UseTree::Group(group) => group.items.iter().for_each(|tree| add_imports(tree, prefix, module)),
        UseTree::Name(name) => _ = module.paths.insert(format!("{prefix}{}", name.ident)),
        UseTree::Rename(name) => _ = module.paths.insert(format!("{prefix}{}", name.ident)),
        UseTree::Glob(_) => _ = module.paths.insert(format!("{prefix}*")),
    }
}

/// Goes by tokens, since most of a view is inside a macro.
fn add_tokens(stream: TokenStream, module: &mut Module) {
    let (mut text, mut is_import) = (String::new(), false);
    for token in stream {
        let word = token.to_string();
        is_import = word == "use" || (is_import && word != ";");
        match token {
            _ if is_import => {}
            TokenTree::Group(group) => {
                if text.ends_with(" t !") {
                    module.messages.extend(group.stream().into_iter().next().map(|key| key.to_string()));
                }
                add_tokens(group.stream(), module);
                text += " ;";
            }
            TokenTree::Literal(_) => text += " ;",
            _ => text += &format!(" {word}"),
        }
    }
    let text = text.replace(" : : ", "::");
    module.paths.extend(text.split(' ').filter(|word| word.contains("::")).map(String::from));
}
