use xo_nim::rules::xo::{BadBoard, Board, Cell, IllegalMark, Size};
use xo_nim::rules::{Game, Outcome, Seat};

use crate::support::{children, reachable_boards};

fn count(outcomes: &mut [u32; 3], outcome: Outcome) {
    outcomes[if let Outcome::Won(seat) = outcome { seat.index() } else { 2 }] += 1;
}

#[test]
fn the_game_tree_has_255_168_games() {
    fn walk(board: Board, outcomes: &mut [u32; 3]) {
        match board.outcome() {
            Some(outcome) => count(outcomes, outcome),
            None => children(board).for_each(|child| walk(child, outcomes)),
        }
    }
    let mut outcomes = [0; 3];
    walk(Board::empty(Size::Three), &mut outcomes);
    assert_eq!(outcomes, [131_184, 77_904, 46_080]);
}

#[test]
fn there_are_5_478_positions_and_958_are_final() {
    let boards = reachable_boards();
    let mut outcomes = [0; 3];
    boards.iter().filter_map(Board::outcome).for_each(|outcome| count(&mut outcomes, outcome));
    assert_eq!((boards.len(), outcomes), (5_478, [626, 316, 16]));
}

#[test]
fn a_board_parses_exactly_when_it_can_be_reached() {
    let text = |code: usize| {
        let cell = |at: u32| ["-", "X", "O"][code / 3_usize.pow(at) % 3];
        [0, 3, 6].map(|row| [row, row + 1, row + 2].map(cell).concat()).join("/")
    };
    let parsed = (0..3_usize.pow(9)).filter_map(|code| text(code).parse().ok()).collect();
    assert_eq!(reachable_boards(), parsed);
    assert!(reachable_boards().iter().all(|board| board.to_string().parse() == Ok(*board)));
}

#[test]
fn a_wrong_board_names_its_fault() {
    for (text, why) in [
        ("X--/-O-", BadBoard::Shape),
        ("X--/-O--/---", BadBoard::Shape),
        ("X--/-0-/---", BadBoard::Symbol('0')),
        ("XX-/---/---", BadBoard::Count),
        ("XXX/OOO/---", BadBoard::PlayedOn),
    ] {
        assert_eq!(text.parse::<Board>(), Err(why));
    }
}

#[test]
fn a_line_on_the_ninth_move_is_a_win_and_ends_the_game() {
    let board = "XOX/OXO/OX-".parse::<Board>().unwrap().play(Cell::new(2, 2)).unwrap();
    assert_eq!(board.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(board.play(Cell::new(0, 0)), Err(IllegalMark::GameOver));
}

#[test]
fn a_cell_off_the_grid_is_refused() {
    for cell in [Cell::new(3, 0), Cell::new(0, 3), Cell::new(255, 255)] {
        assert_eq!(Board::empty(Size::Three).play(cell), Err(IllegalMark::OffGrid));
    }
}

#[test]
fn larger_grids_need_four_in_a_row_and_lines_do_not_wrap() {
    let outcome = |text: &str| text.parse::<Board>().unwrap().outcome();
    assert_eq!(outcome("XXX-/OO--/----/----"), None);
    assert_eq!(outcome("---XX/XX---/OOO--/-----/-----"), None);
    assert_eq!(outcome("OOO--/----X/---X-/--X--/-X---"), Some(Outcome::Won(Seat::First)));
}
