//! Checks the slide against a naive implementation and against the original game.

use engine::{Board, Cell, Direction, Tile};

/// The rule as one would first write it: close the gaps, then pair from the front.
fn naive_left(row: [u8; 4]) -> ([u8; 4], u32) {
    let mut tiles: Vec<u8> = row.into_iter().filter(|&exponent| exponent > 0).collect();
    let (mut index, mut points) = (0, 0);
    while index + 1 < tiles.len() {
        if tiles[index] == tiles[index + 1] && tiles[index] < 17 {
            tiles.remove(index + 1);
            tiles[index] += 1;
            points += 1 << tiles[index];
        }
        index += 1;
    }
    tiles.resize(4, 0);
    (tiles.try_into().unwrap(), points)
}

fn top_row(row: [u8; 4]) -> Board {
    let mut board = Board::default();
    for (cell, exponent) in Cell::all().zip(row) {
        board[cell] = Tile::from_exponent(exponent);
    }
    board
}

fn result(board: Board, direction: Direction) -> (Board, u32) {
    board.slide(direction).map_or((board, 0), |slide| (slide.board, slide.points))
}

#[test]
fn every_row_slides_as_the_naive_rule_says() {
    for number in 0..18_u32.pow(4) {
        let row = [0, 1, 2, 3].map(|place| (number / 18_u32.pow(place) % 18) as u8);
        let (after, points) = naive_left(row);
        assert_eq!(result(top_row(row), Direction::Left), (top_row(after), points));
        assert_eq!(top_row(row).slide(Direction::Left).is_none(), after == row);
    }
}

/// The answers in the file were computed by running gabrielecirulli/2048, commit 478b6ec.
#[test]
fn boards_slide_as_in_the_original_game() {
    let cases: Vec<&str> = include_str!("data/slides.csv").lines().skip(1).collect();
    assert_eq!(cases.len(), 2000);
    for case in cases {
        let [before, direction, after, points, stuck] = case.split(',').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let before = Board::from_code(before).unwrap();
        let expected = (Board::from_code(after).unwrap(), points.parse().unwrap());
        let direction = Direction::ALL.into_iter().find(|known| known.name() == direction).unwrap();
        assert_eq!(result(before, direction), expected, "{case}");
        assert_eq!(before.is_stuck().to_string(), stuck, "{case}");
    }
}
