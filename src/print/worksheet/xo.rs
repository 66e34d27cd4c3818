//! A puzzle of X-O and its answer. The reasons name cells, so that a pupil can check them.

use super::grid::{PrintedGrid, cell_name};
use super::{GAP, PuzzleAreas, SMALL, write_answer};
use crate::learn::puzzles::{Chapter, Puzzle};
use crate::print::pdf::{Area, PdfPage, PdfText, TextAnchor};
use crate::rules::Game;
use crate::rules::xo::{Board, Cell, Line};
use crate::strategy::xo::{Solver, Threat, fork_cells, natural_order, threats};
use crate::strategy::{Analysis, StopFlag, Value};
use crate::text::{Words, listed, say};

/// A win that takes more of its player's marks than this is not spelled out.
const LONGEST_WIN_TOLD: u8 = 4;
const ANSWER_GRID_WIDTH: f32 = 86.0;

pub struct XoSolution {
    pub board: Board,
    /// Every right move, the simplest first.
    pub right: Vec<(Cell, Why)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    Completes(Line),
    Blocks(Line),
    Forks(Vec<Threat>),
    /// After these moves of best play, the opponent's first, the last one makes two threats.
    LeadsToFork(Vec<Cell>, Vec<Threat>),
    WinsSlowly,
    /// The opponent can no longer make two threats at once.
    StopsFork,
    /// The opponent must block this, and does not make two threats in doing so.
    Distracts(Threat),
}

impl XoSolution {
    /// Solves the puzzle. `None` if `stop` is raised first.
    pub fn of(board: Board, stop: &StopFlag) -> Option<Self> {
        // One solver for the values and the reasons, since it keeps what it has proved.
        let solver = Solver::new(board.size(), stop);
        let moves = solver.valued_moves(&board);
        let value = moves.iter().map(|&(_, value)| value).max()?;
        let analysis = Analysis { position: board, value, moves };
        let explained = |cell| Some((cell, why(&board, cell, value, &solver)?));
        let mut right: Vec<_> = analysis.keeping().map(explained).collect::<Option<_>>()?;
        right.sort_by_key(|(_, why)| match why {
            Why::Completes(_) | Why::Blocks(_) | Why::Forks(_) | Why::StopsFork => 0,
            Why::LeadsToFork(moves, _) => moves.len(),
            Why::WinsSlowly | Why::Distracts(_) => usize::MAX,
        });
        (!stop.is_raised()).then_some(Self { board, right })
    }

    pub fn draw_puzzle(
        &self,
        page: &mut PdfPage,
        words: &Words,
        chapter: Chapter,
        card: PuzzleAreas,
    ) {
        let PuzzleAreas { header, mut room } = card;
        let puzzle = Puzzle::Xo(self.board);
        page.write(
            PdfText::new(words.puzzle_task(chapter, puzzle), SMALL).at(TextAnchor::Left),
            header,
        );
        let rule = room.cut_bottom(1.4 * SMALL);
        PrintedGrid::draw(page, &self.board, room.shrink(2.0));
        page.write(PdfText::new(words.puzzle_rule(puzzle), SMALL).at(TextAnchor::Center), rule);
    }

    pub fn draw_answer(&self, page: &mut PdfPage, words: &Words, mut room: Area) {
        let grid = PrintedGrid::draw(page, &self.board, room.cut_left(ANSWER_GRID_WIDTH));
        // The lines of several moves would make a tangle.
        if let [(_, why)] = &self.right[..] {
            why.lines().into_iter().for_each(|line| grid.draw_line(page, line));
        }
        for &(cell, _) in &self.right {
            grid.draw_right_move(page, self.board.turn(), cell);
        }
        room.cut_left(GAP);
        write_answer(page, self.moves(words), &self.reason(words), room);
    }

    /// `X plays B1 or A2`.
    pub fn moves(&self, words: &Words) -> String {
        let (who, cells) = (words.mark(self.board.turn()), words.one_of(self.names_of(|_| true)));
        say!(words, "sheet-xo-plays", who = who, cells = cells)
    }

    pub fn reason(&self, words: &Words) -> Vec<String> {
        let who = &words.mark(self.board.turn());
        let other = &words.mark(self.board.turn().other());
        let mut sentences: Vec<String> =
            self.right.iter().filter_map(|(cell, why)| self.tell(words, *cell, why)).collect();
        if !self.names_of(|why| matches!(why, Why::Forks(_) | Why::LeadsToFork(..))).is_empty() {
            sentences.push(say!(words, "sheet-only-one", other = other));
        }
        let slow = self.names_of(|why| *why == Why::WinsSlowly);
        if !slow.is_empty() {
            sentences.push(say!(words, "sheet-slow", who = who, cells = words.one_of(slow)));
        }
        let stopping = self.names_of(|why| *why == Why::StopsFork);
        let distracting = self.names_of(|why| matches!(why, Why::Distracts(_)));
        if !stopping.is_empty() || !distracting.is_empty() {
            let forks = fork_cells(&self.board, self.board.turn().other()).map(cell_name);
            sentences.push(say!(words, "sheet-trap", other = other, cells = words.one_of(forks)));
        }
        if !stopping.is_empty() {
            sentences.push(say!(words, "sheet-stops", cells = words.one_of(stopping)));
        }
        if !distracting.is_empty() {
            let cells = words.one_of(distracting);
            sentences.push(say!(words, "sheet-distracts", who = who, other = other, cells = cells));
        }
        sentences
    }

    /// A sentence on one move, unless it is of a kind whose moves are told together.
    fn tell(&self, words: &Words, cell: Cell, why: &Why) -> Option<String> {
        let players = [self.board.turn(), self.board.turn().other()].map(|seat| words.mark(seat));
        let [who, other] = &players;
        let next = self.board.play(cell).ok()?;
        let is_a_threat = !threats(&next, self.board.turn()).is_empty();
        let cell = cell_name(cell);
        let ends = |line: &Line| line.ends().map(cell_name);
        let gaps = |threats: &[Threat]| words.all_of(threats.iter().map(|it| cell_name(it.cell)));
        Some(match why {
            Why::Completes(line) => {
                let [from, to] = ends(line);
                say!(words, "sheet-completes", who = who, from = from, to = to)
            }
            Why::Blocks(line) => {
                let [from, to] = ends(line);
                say!(words, "sheet-blocks", other = other, cell = cell, from = from, to = to)
            }
            Why::Forks(threats) => say!(words, "sheet-forks", cell = cell, gaps = gaps(threats)),
            Why::LeadsToFork(moves, threats) => {
                let played = |(&cell, who): (&Cell, &String)| {
                    say!(words, "sheet-played", who = who, cell = cell_name(cell))
                };
                let turns = players.iter().cycle().skip(1);
                let moves = listed(moves.iter().zip(turns).map(played));
                if is_a_threat {
                    say!(words, "sheet-leads", cell = cell, moves = moves, gaps = gaps(threats))
                } else {
                    say!(words, "sheet-prepares", cell = cell, moves = moves, gaps = gaps(threats))
                }
            }
            Why::WinsSlowly | Why::StopsFork | Why::Distracts(_) => return None,
        })
    }

    fn names_of(&self, wanted: impl Fn(&Why) -> bool) -> Vec<String> {
        self.right.iter().filter(|(_, why)| wanted(why)).map(|&(cell, _)| cell_name(cell)).collect()
    }
}

impl Why {
    /// The lines that the move itself completes, blocks or threatens.
    fn lines(&self) -> Vec<Line> {
        match self {
            Self::Completes(line) | Self::Blocks(line) => vec![*line],
            Self::Forks(threats) => threats.iter().map(|threat| threat.line).collect(),
            Self::Distracts(threat) => vec![threat.line],
            Self::LeadsToFork(..) | Self::WinsSlowly | Self::StopsFork => Vec::new(),
        }
    }
}

/// Why `cell` is right in a puzzle, whose position has this `value`.
fn why(board: &Board, cell: Cell, value: Value, solver: &Solver) -> Option<Why> {
    let next = board.play(cell).ok()?;
    let made = threats(&next, board.turn());
    Some(if let Some(line) = next.winning_lines().next() {
        Why::Completes(line)
    } else if let Some(threat) = threats(board, next.turn()).first() {
        Why::Blocks(threat.line)
    } else if made.len() > 1 {
        Why::Forks(made)
    } else if value == Value::Win {
        way_to_a_fork(next, solver).unwrap_or(Why::WinsSlowly)
    } else {
        made.first().map_or(Why::StopsFork, |&threat| Why::Distracts(threat))
    })
}

/// Best play from a board whose player is lost, up to the winner's two threats, if they come soon.
fn way_to_a_fork(mut board: Board, solver: &Solver) -> Option<Why> {
    let winner = board.turn().other();
    let loses_soon =
        |cell| board.play(cell).is_ok_and(|next| solver.wins_within(&next, LONGEST_WIN_TOLD - 1));
    if !board.moves().into_iter().all(loses_soon) {
        return None;
    }
    let mut moves = Vec::new();
    while threats(&board, winner).len() < 2 {
        let cell = solver.first_best(&board, &natural_order(&board))?;
        board = board.play(cell).ok()?;
        moves.push(cell);
    }
    Some(Why::LeadsToFork(moves, threats(&board, winner)))
}
