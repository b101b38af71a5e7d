use catalogue::{Catalogue, Numbers};
use languages::{Cldr, Files, Language};

/// Run this with `--nocapture` to see the missing messages.
#[test]
fn no_translation_has_a_fault() {
    let mut faults = Vec::new();
    for language in Language::all().unwrap() {
        println!("{} lacks {:?}", language.tag, language.missing());
        faults.extend(language.faults().unwrap());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

const ENGLISH: &str = "
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
way = { $way ->
    [up] up
   *[down] down
}
made = You made { $tile } in { moves }.
bold_html = Press <b>Undo</b>.
";

fn russian(text: &str) -> Language {
    let files = |text: &str| Files::from([("common".into(), text.into())]);
    Language::new("ru", files(text), files(ENGLISH))
}

#[test]
fn a_missing_message_is_listed_and_falls_back_to_english() {
    let language = russian(
        "moves = { $moves ->\r\n [one] { $moves } ход\r\n [few] { $moves } хода\r\n *[many] { $moves } ходов\r\n}\r\n",
    );
    assert_eq!((language.missing(), language.faults().unwrap()), (vec!["way", "made", "bold_html"], vec![]));
    let text = language.text(&["common"]);
    let catalogue = Catalogue::parse(&text).with_numbers(Cldr::new("ru").unwrap());
    let made = |moves: u32| catalogue.format("made", &[("tile", "2048".into()), ("moves", moves.into())]);
    assert_eq!(
        [21, 12, 1003].map(made),
        ["You made 2048 in 21 ход.", "You made 2048 in 12 ходов.", "You made 2048 in 1\u{A0}003 хода."]
    );
}

#[test]
fn each_fault_is_named() {
    for (text, fault) in [
        ("made = { $tiles } { moves } { $tile }", "uses $tiles"),
        ("made = { moves }", "leaves out $tile"),
        ("way = вверх", "leaves out $way"),
        ("way = { $way ->\n [upp] а\n *[down] б\n}", "must choose by $way"),
        ("moves = { $moves ->\n [one] { $moves }\n *[other] б\n}", "lacks the plural form [many]"),
        ("moves = { $moves ->\n [two] { $moves }\n *[many] б\n}", "has the plural form [two]"),
        ("made = { $moves } { $tile ->\n [one] { $tile }\n *[many] б\n}", "which is text"),
        ("moves = { $moves ->\n *[other] { $moves }\n}", "lacks the plural form"),
        ("bold_html = Нажмите <i>Отмена</i>.", "other markup"),
        ("mdae = а", "`mdae` is not in the English file"),
        ("made = { $tile } { ходы }", "made ="),
        ("made = { $tile } { steps }", "`steps`, which is missing"),
    ] {
        let faults = russian(text).faults().unwrap();
        assert!(faults.iter().any(|found| found.contains(fault)), "{text}: {faults:?}");
    }
}

#[test]
fn numbers_follow_the_language() {
    let written = |tag| [1024, 20_480].map(|number| Cldr::new(tag).unwrap().written(number));
    assert_eq!(
        ["de", "es", "zh-Hans"].map(written),
        [["1.024", "20.480"], ["1024", "20.480"], ["1,024", "20,480"]]
    );
    assert_eq!(
        ["pt-BR", "es", "zh-Hans"].map(|tag| Cldr::new(tag).unwrap().plural(0)),
        ["one", "other", "other"]
    );
}

#[test]
fn the_made_up_language_is_longer_and_has_no_plain_letter() {
    let [english, made_up] =
        [Language::all().unwrap().remove(0), Language::made_up().unwrap()].map(|language| {
            let text = language.text(&["lessons"]);
            let catalogue = Catalogue::parse(&text);
            catalogue.keys().map(|key| catalogue.format(key, &[])).collect::<String>()
        });
    assert!(!made_up.contains(|symbol: char| symbol.is_ascii_alphabetic()));
    assert!((138..=142).contains(&(100 * made_up.chars().count() / english.chars().count())));
}
