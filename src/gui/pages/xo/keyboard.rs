//! Playing the grid with the arrows or the digits.

use eframe::egui::{Event, Key, Ui};

use super::grid::cell_id;
use crate::gui::kit::keys;
use crate::gui::shell::{Frame, Request};
use crate::rules::xo::{Cell, Size};

/// The digits as on a number pad, row by row.
const PAD: [[Key; 3]; 3] = [
    [Key::Num7, Key::Num8, Key::Num9],
    [Key::Num4, Key::Num5, Key::Num6],
    [Key::Num1, Key::Num2, Key::Num3],
];

/// Moves the focus for the arrows, and gives the cells of the digits.
pub fn read(ui: &Ui, frame: Frame, size: Size) -> Vec<Cell> {
    if !ui.is_enabled() {
        return Vec::new();
    }
    let focus = ui.memory(|memory| memory.focused());
    let mut focused = size.cells().find(|&cell| Some(cell_id(cell)) == focus);
    if focused.is_some() || focus.is_none() {
        for key in keys::take(ui, &keys::ARROWS) {
            let middle = (size.side() - 1) / 2;
            let next = focused.map_or(Cell::new(middle, middle), |cell| neighbour(cell, key, size));
            focused = Some(next);
            frame.send(Request::Focus(cell_id(next)));
        }
    }
    if size != Size::Three {
        return Vec::new();
    }
    ui.input(|input| input.events.windows(2).filter_map(pad_cell).collect())
}

/// The cell that an arrow leads to. It stops at the grid's edge.
fn neighbour(cell: Cell, arrow: Key, size: Size) -> Cell {
    let last = size.side() - 1;
    match arrow {
        Key::ArrowUp => Cell::new(cell.row().saturating_sub(1), cell.column()),
        Key::ArrowDown => Cell::new((cell.row() + 1).min(last), cell.column()),
        Key::ArrowLeft => Cell::new(cell.row(), cell.column().saturating_sub(1)),
        _ => Cell::new(cell.row(), (cell.column() + 1).min(last)),
    }
}

/// The cell of a digit, from a key and the character that follows it. It goes by the key's place,
/// since an unshifted AZERTY digit is another character. With Num Lock off, a pad gives none.
fn pad_cell(events: &[Event]) -> Option<Cell> {
    let &[
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers },
        Event::Text(_),
    ] = events
    else {
        return None;
    };
    if modifiers.command || modifiers.alt {
        return None;
    }
    let place = physical_key.unwrap_or(key);
    Size::Three
        .cells()
        .find(|cell| PAD[usize::from(cell.row())][usize::from(cell.column())] == place)
}
