//! How often there is a reason. The `claims` crate checks that each is true, in the tests of `lab`.

use coach::judge::{Grade, judge};

use crate::support::{game, unaided_coach};

#[test]
fn nine_faulted_moves_in_ten_have_a_reason_whose_cells_hold_tiles() {
    let mut coach = unaided_coach();
    let moves = Vec::from_iter((0..8).flat_map(|seed| game(&mut coach, seed, 3 + seed as u32, 900).0));
    let (mut faulted, mut unexplained) = (0, 0);
    for (before, played) in moves {
        let verdict = judge(&mut coach, before, played).unwrap();
        if verdict.grade > Grade::Good {
            (faulted, unexplained) = (faulted + 1, unexplained + u32::from(verdict.fault.is_none()));
            assert!(verdict.fault.iter().all(|fault| fault.cells.iter().all(|cell| before[cell].is_some())));
        }
    }
    assert!(10 * unexplained < faulted, "{unexplained} of {faulted}");
}
