use course::{Endgame, Orientation, Shape};
use engine::{Board, Generator, Seed, Tile};

#[test]
fn a_start_holds_the_chain_in_its_corner_with_a_few_small_tiles_and_a_move_that_keeps_it() {
    for (endgame, seed) in Endgame::all().flat_map(|endgame| (0..64).map(move |seed| (endgame, seed))) {
        let corner = Orientation::new(seed);
        let (chain, board) = (
            corner.board(endgame.large_tiles()),
            endgame.deal(corner, &mut Generator::new(Seed(seed.into()))),
        );
        let holds = |board: Board| chain.tiles().all(|(cell, tile)| board[cell] == Some(tile));
        let sum = |board: Board| board.tiles().map(|(_, tile)| tile.value()).sum::<u32>();
        assert_eq!(sum(chain) + 512, endgame.goal.value());
        assert!(holds(board) && (16..128).contains(&(sum(board) - sum(chain))), "{board}");
        assert!(board.open_directions().any(|way| holds(board.slide(way).unwrap().board)), "{board}");
        assert_eq!(Endgame::like(board, endgame.goal), Some(endgame), "{board}");
        if endgame.shape == Shape::Snake {
            assert_eq!(Endgame::corner_of(&[board]), Some(corner), "{board}");
        }
    }
}

/// Golden data: add to it, and never change it.
#[test]
fn links_and_stored_progress_keep_their_names() {
    let names = Vec::from_iter(Endgame::all().map(|endgame| endgame.to_string())).join(" ");
    assert_eq!(
        names,
        "snake-2048 snake-4096 snake-8192 block-8192 snake-16384 block-16384 snake-32768 block-32768"
    );
    assert_eq!(Endgame::read("block-8192").unwrap().stored_name(), "block.8192");
    assert_eq!(Endgame::like(Board::default(), Tile::TWO), None);
}
