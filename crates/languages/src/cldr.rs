use anyhow::Result;
use catalogue::Numbers;
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

/// A language's numbers by the Unicode CLDR, which browsers follow too.
pub struct Cldr {
    formatter: DecimalFormatter,
    plurals: PluralRules,
}

impl Cldr {
    pub fn new(tag: &str) -> Result<Self> {
        let locale: Locale = tag.parse()?;
        Ok(Self {
            formatter: DecimalFormatter::try_new((&locale).into(), Default::default())?,
            plurals: PluralRules::try_new_cardinal((&locale).into())?,
        })
    }

    /// Returns the names of all the language's plural forms.
    pub(crate) fn forms(&self) -> Vec<&'static str> {
        self.plurals.categories().map(name).collect()
    }
}

const fn name(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

impl Numbers for Cldr {
    fn written(&self, number: u64) -> String {
        self.formatter.format(&number.into()).to_string()
    }

    fn plural(&self, number: u64) -> String {
        name(self.plurals.category_for(number)).into()
    }
}
