//! Prepares the text that goes inside a page or a worker: styles, scripts, data and rendered views.

use anyhow::{Result, anyhow, bail, ensure};
use leptos::prelude::*;
use regex::Regex;
use serde_json::Value;

use crate::stage::source;

/// Returns these files of `style/` as one sheet.
pub fn style<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<String> {
    let css: String =
        names.into_iter().map(|name| source(&format!("style/{name}.css"))).collect::<Result<_>>()?;
    let css =
        minifier::css::minify(&css).map_err(|error| anyhow!("minifying the styles: {error}"))?.to_string();
    // Outside `calc()` the minifier removes the spaces around a plus, which breaks the sum.
    if let Some(sum) = Regex::new(r"(px|em|v[a-z]+|[%)])\+(\d|var|\()[\w.]*")?.find(&css) {
        bail!("a sum in the styles needs its own calc(), near {}", sum.as_str());
    }
    // It also removes the space after `and` in a nested rule, which then never applies.
    ensure!(!css.contains("and("), "a nested rule in the styles has an `and`, so it must be the outer one");
    Ok(css)
}

/// Returns a file of `src/scripts/`, after the constants that it takes from Rust.
pub fn script(name: &str, constants: &[(&str, Value)]) -> Result<String> {
    let declared: String = constants.iter().map(|(name, value)| declaration(name, value)).collect();
    Ok(declared + &minified(&source(&format!("src/scripts/{name}.js"))?))
}

/// Without a `<`, no value can end the script's element.
fn declaration(name: &str, value: &Value) -> String {
    format!("const {name}={};", value.to_string().replace('<', "\\u003c"))
}

pub fn minified(script: &str) -> String {
    minifier::js::minify(script).to_string()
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
