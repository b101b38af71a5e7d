use engine::{Action, Cell, Direction, Position, PositionError, Seed, SeedError, Spawn, Start, Tile};

#[test]
fn a_bad_seed_names_its_cause() {
    assert_eq!("18446744073709551615".parse(), Ok(Seed(u64::MAX)));
    for (text, error) in [
        ("", SeedError::Empty),
        ("-1", SeedError::NotADigit('-')),
        ("+1", SeedError::NotADigit('+')),
        ("4.2", SeedError::NotADigit('.')),
        ("٤٢", SeedError::NotADigit('٤')),
        ("18446744073709551616", SeedError::TooLarge),
    ] {
        assert_eq!(text.parse::<Seed>(), Err(error));
    }
}

#[test]
fn a_bad_position_names_its_cause() {
    for (text, error) in [
        ("", PositionError::Length(0)),
        ("12345678912345678", PositionError::Length(17)),
        ("i000000000000000", PositionError::Symbol('i')),
        ("é000000000000000", PositionError::Symbol('é')),
        ("0000000000000000", PositionError::NoTile),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error));
    }
}

#[test]
fn seeds_positions_and_actions_have_a_pinned_serde_form() {
    let start = Start::at("aa34456734564567".parse().unwrap(), Seed(u64::MAX));
    let value = (start, [Action::Move(Direction::Left), Action::Undo, Action::NewGame(Seed(7))]);
    let json = r#"[{"seed":"18446744073709551615","position":"aa34456734564567","carried":{"score":0,"moves":0}},[{"move":"left"},"undo",{"new_game":"7"}]]"#;
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<(Start, [Action; 3])>(json).unwrap(), value);
    assert!(serde_json::from_str::<Position>(r#""0000000000000000""#).is_err());
}

#[test]
fn serde_makes_no_tile_or_cell_that_cannot_be() {
    let spawn = Spawn { cell: Cell::at(3, 3).unwrap(), tile: Tile::LARGEST };
    assert_eq!(serde_json::to_string(&spawn).unwrap(), r#"{"cell":15,"tile":17}"#);
    assert_eq!(serde_json::from_str::<Spawn>(r#"{"cell":15,"tile":17}"#).unwrap(), spawn);
    for json in [r#"{"cell":16,"tile":1}"#, r#"{"cell":0,"tile":0}"#, r#"{"cell":0,"tile":18}"#] {
        assert!(serde_json::from_str::<Spawn>(json).is_err(), "{json}");
    }
}

#[test]
fn a_message_quotes_no_control_character() {
    assert!(SeedError::NotADigit('\0').to_string().contains("“\u{FFFD}”"));
    assert!(PositionError::Symbol('\n').to_string().contains("“\u{FFFD}”"));
}
