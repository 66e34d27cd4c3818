//! Choosing a move with the arrows, Home and End.

use eframe::egui::Key;

use super::HeapLayout;
use super::heap::stop;
use crate::rules::nim::{Nim, Take};

/// The choice after a key, which may be no piece at all. `heap` is the one that has the focus.
/// On piles, left and right choose the heap, and down takes more, as the slider's knob moves.
pub fn choice_after(
    key: Key,
    position: &Nim,
    layout: HeapLayout,
    heap: Option<u8>,
    chosen: Option<Take>,
) -> Option<Take> {
    let key = as_on_piles(layout, key);
    let from = heap.or(chosen.map(Take::heap));
    let (next, stones) = heap_after_key(position, from, key)?;
    let count = chosen.filter(|take| take.heap() == next).map_or(0, Take::count);
    let count = match key {
        Key::ArrowDown => stop(position, stones, count, count + 1),
        Key::ArrowUp if from.is_some() => stop(position, stones, count, count.saturating_sub(1)),
        Key::Home => 0,
        Key::End => position.reach(stones),
        _ => 1,
    };
    Some(Take::new(next, count))
}

/// The arrow that does on piles what `key` does on this layout, where it follows the pieces.
fn as_on_piles(layout: HeapLayout, key: Key) -> Key {
    match (layout, key) {
        (HeapLayout::Row(_) | HeapLayout::Rows(_), Key::ArrowLeft)
        | (HeapLayout::Track, Key::ArrowRight) => Key::ArrowDown,
        (HeapLayout::Row(_) | HeapLayout::Rows(_), Key::ArrowRight)
        | (HeapLayout::Track, Key::ArrowLeft) => Key::ArrowUp,
        (HeapLayout::Rows(_), Key::ArrowUp) => Key::ArrowLeft,
        (HeapLayout::Rows(_), Key::ArrowDown) => Key::ArrowRight,
        _ => key,
    }
}

/// The number and the stones of the heap that a key leads to. Empty heaps are skipped, and the
/// ends of the row meet.
fn heap_after_key(position: &Nim, from: Option<u8>, key: Key) -> Option<(u8, u8)> {
    let open: Vec<(u8, u8)> = position.numbered().filter(|&(_, stones)| stones > 0).collect();
    let found = match (key, from) {
        (Key::ArrowLeft, Some(from)) => open.iter().rfind(|(heap, _)| *heap < from).or(open.last()),
        (Key::ArrowLeft, None) => open.last(),
        (Key::ArrowRight, Some(from)) => open.iter().find(|(heap, _)| *heap > from),
        (_, Some(from)) => open.iter().find(|(heap, _)| *heap >= from),
        (_, None) => None,
    };
    found.or(open.first()).copied()
}
