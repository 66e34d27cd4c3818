//! The two usual arrangements of a page, for each shape of window.
//!
//! ```text
//! BoardPage::new(heading, board).panel(moves).note(hint).actions(buttons).block(view)
//! plain_page(heading, body, buttons)
//! ```

use super::theme::{Shape, Space};
use super::{Block, View, row, stack};

/// The width of a panel with sentences in it, as a share of the board's.
const PANEL_SHARE: f32 = 0.72;
const WIDEST_PANEL: f32 = 380.0;
/// Upright, a board and its panel scroll together when they would be lower than this.
const LOWEST_BOARD: f32 = 180.0;
const LOWEST_PANEL: f32 = 190.0;
/// A title, three lines and a row of buttons.
const LOWEST_BRIEF_PANEL: f32 = 170.0;
/// The column beside the board, in a low window.
const LOW_COLUMN: f32 = 330.0;
const WIDEST_PAGE: f32 = 1100.0;

/// A page around a board.
///
/// ```text
///  wide                upright      low
///  header              header       board | header
///  board | panel       board        note  | panel
///  note                panel        actions
///  actions             note
///                      actions
/// ```
pub struct BoardPage<'a> {
    header: Block<'a>,
    board: Block<'a>,
    panel: Option<Block<'a>>,
    panel_width: f32,
    is_board_first: bool,
    note: Block<'a>,
    actions: Block<'a>,
}

impl<'a> BoardPage<'a> {
    pub fn new(header: Block<'a>, board: Block<'a>) -> Self {
        Self {
            header,
            board,
            panel: None,
            panel_width: WIDEST_PANEL,
            is_board_first: false,
            note: Block::nothing(),
            actions: Block::nothing(),
        }
    }

    /// What stands beside the board. It is given its height, so what is long in it must scroll.
    pub fn panel(self, panel: impl Into<Option<Block<'a>>>) -> Self {
        Self { panel: panel.into(), ..self }
    }

    /// The most width that the panel takes from the board.
    pub fn panel_width(self, panel_width: f32) -> Self {
        Self { panel_width, ..self }
    }

    /// Upright, the board takes the width, and the panel has what is left down to its lowest.
    pub fn board_first(self) -> Self {
        Self { is_board_first: true, ..self }
    }

    /// Give it a fixed number of lines, so that the board keeps its size.
    pub fn note(self, note: impl Into<Block<'a>>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn actions(self, actions: Block<'a>) -> Self {
        Self { actions, ..self }
    }

    pub fn block(self, view: &View) -> Block<'a> {
        let Self { header, board, panel, note, actions, .. } = self;
        match (view.shape, panel) {
            (Shape::Wide | Shape::Upright, None) => stack![header, board.grow(), note, actions],
            (Shape::Wide, Some(panel)) => {
                let panel = panel.widest(self.panel_width).share(PANEL_SHARE);
                let both = row![board.grow(), panel].gap(Space::Wide);
                stack![header, both.grow(), note, actions]
            }
            (Shape::Upright, Some(panel)) if self.is_board_first => {
                stack![
                    header,
                    board.square(),
                    panel.lowest(LOWEST_BRIEF_PANEL).grow(),
                    note,
                    actions
                ]
            }
            (Shape::Upright, Some(panel)) => {
                let board = board.height(LOWEST_BOARD).stretch();
                let both = stack![board, panel.height(LOWEST_PANEL).stretch()];
                stack![header, both.scrolling("board and panel").grow(), note, actions]
            }
            (Shape::Low, None) => {
                let words = stack![header, note].centred().scrolling("beside the board");
                let both = row![board.grow(), words.width(LOW_COLUMN)].gap(Space::Wide);
                stack![both.grow(), actions]
            }
            (Shape::Low, Some(panel)) => {
                let column = stack![header, panel.grow()].width(LOW_COLUMN);
                let both = row![stack![board.grow(), note].grow(), column].gap(Space::Wide);
                stack![both.grow(), actions]
            }
        }
    }
}

/// A page with no board. Its body takes the room between its header and its actions.
pub fn plain_page<'a>(header: Block<'a>, body: Block<'a>, actions: Block<'a>) -> Block<'a> {
    stack![stack![header, body.grow(), actions].widest(WIDEST_PAGE).grow()]
}

/// Side by side where there is room, and one under another upright. Shares of the width go with the
/// blocks; upright, each has the height of its content.
pub fn columns<'a>(view: &View, blocks: impl IntoIterator<Item = (Block<'a>, f32)>) -> Block<'a> {
    let blocks = blocks.into_iter();
    match view.shape {
        Shape::Upright => Block::stack(blocks.map(|(block, _)| block)),
        _ => Block::row(blocks.map(|(block, share)| block.share(share))),
    }
    .gap(Space::Wide)
}
