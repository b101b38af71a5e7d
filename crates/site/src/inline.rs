//! Prepares the text that goes inside a page or a worker: styles, scripts, data and rendered views.

use std::fmt::Display;

use anyhow::{Result, anyhow, ensure};
use leptos::prelude::*;
use lightningcss::stylesheet::{MinifyOptions, ParserFlags, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::Browsers;
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;
use regex::Regex;
use serde_json::Value;

use crate::stage::source;

/// Returns these files of `style/` as one sheet.
pub fn style<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<String> {
    let css: String =
        names.into_iter().map(|name| source(&format!("style/{name}.css"))).collect::<Result<_>>()?;
    let describe = |error: &dyn Display| anyhow!("in the styles: {error}");
    let options = ParserOptions { flags: ParserFlags::CUSTOM_MEDIA, ..ParserOptions::default() };
    let mut sheet = StyleSheet::parse(&css, options).map_err(|error| describe(&error))?;
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    // These are the oldest browsers that the site supports.
    let (safari, chrome, firefox) = (version(16, 4), version(104, 0), version(114, 0));
    let targets = Browsers { safari, ios_saf: safari, chrome, firefox, ..Browsers::default() }.into();
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).map_err(|error| describe(&error))?;
    let options = PrinterOptions { minify: true, targets, ..PrinterOptions::default() };
    Ok(sheet.to_css(options).map_err(|error| describe(&error))?.code)
}

/// Returns a file of `src/scripts/`, after the constants that it takes from Rust.
pub fn script(name: &str, constants: &[(&str, Value)]) -> Result<String> {
    let declared: String = constants.iter().map(|(name, value)| declaration(name, value)).collect();
    Ok(declared + &minified(&source(&format!("src/scripts/{name}.js"))?)?)
}

/// Without a `<`, no value can end the script's element.
fn declaration(name: &str, value: &Value) -> String {
    format!("const {name}={};", value.to_string().replace('<', "\\u003c"))
}

/// Top-level names are shortened too, so a script that is no module must keep its own in a block.
pub fn minified(script: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, script, SourceType::mjs()).parse();
    ensure!(parsed.diagnostics.is_empty(), "in a script: {:?}", parsed.diagnostics);
    let target = EngineTargets::from_target("es2022").map_err(|error| anyhow!(error))?;
    let compress = Some(CompressOptions { target, ..CompressOptions::default() });
    let names = Minifier::new(MinifierOptions { compress, ..MinifierOptions::default() })
        .minify(&allocator, &mut parsed.program);
    Ok(Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(names.scoping)
        .build(&parsed.program)
        .code)
}

/// Checks that a text can stand as it is in a `<script>` element.
pub fn check_data(id: &str, text: &str) -> Result<()> {
    ensure!(
        !Regex::new("(?i)</script|<!--")?.is_match(text),
        "the {id} would break out of its script element"
    );
    Ok(())
}

pub fn html<V: IntoView>(view: impl FnOnce() -> V) -> String {
    // The markers are for hydration, which is not used.
    Owner::new().with(|| view().to_html()).replace("<!>", "").replace("<!--<() />-->", "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_breaks_out_of_its_script_element() {
        assert_eq!(declaration("A", &"</script>\"".into()), r#"const A="\u003c/script>\"";"#);
        assert!(check_data("catalogue", "a = <b>B</b>").is_ok());
        assert!(check_data("catalogue", "a = </SCRIPT>").is_err());
    }
}
