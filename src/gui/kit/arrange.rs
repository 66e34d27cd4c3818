//! Lays a tree of blocks out with taffy, and draws it.
//!
//! The whole tree is measured before any of it is drawn, so a page is right in its first pass.
//! egui's own layouts, and egui_taffy, learn sizes from the pass before; and a frame's second pass is
//! needed to show the outcome of a click.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::scroll_area::{ScrollAreaOutput, ScrollSource};
use eframe::egui::{Id, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use taffy::prelude::{auto, length};
use taffy::{AvailableSpace, NodeId, Size, TaffyResult, TaffyTree};

use super::block::{Draw, Measure, Parts};
use super::{Block, View, bidi};

/// A scroll bar lies beside what scrolls, in the margin.
const BAR_ROOM: f32 = 5.0;

type Tree = TaffyTree<Measure>;

/// A block that has a node in the tree.
struct Placed<'a> {
    node: NodeId,
    draws: Vec<Draw<'a>>,
    children: Vec<Placed<'a>>,
    scroll: Option<Id>,
    group: Option<(Role, String)>,
    is_tabbed_last: bool,
}

impl<'a> Block<'a> {
    /// Draws it in the whole of `rect`.
    pub fn show(mut self, ui: &mut Ui, view: &View, rect: Rect) {
        self.0.style.size = Size { width: length(rect.width()), height: length(rect.height()) };
        // Taffy fails only for a node that is not in the tree.
        if let Ok((tree, root)) = self.lay_out(ui, view) {
            draw_all(&tree, root, ui, view, rect.min);
        }
    }

    /// A row of controls that needs `least_width`, and scrolls sideways in less. `name` tells it from
    /// any other that scrolls.
    pub fn sideways(self, name: &str, least_width: f32) -> Self {
        let id = Id::unique(("scroll", name));
        Self::control(move |ui, view, rect| {
            scroll_area(ui, id, rect, Role::ScrollView, |ui, area| {
                ui.style_mut().always_scroll_the_only_direction = true;
                area.scroll([true, false]).max_width(rect.width()).show(ui, |ui| {
                    let (_, row) = ui.allocate_space(rect.size().max(vec2(least_width, 0.0)));
                    self.show(ui, view, row);
                })
            });
        })
    }

    /// What scrolls in it keeps a place of its own for each `key`. It has no size of its own.
    pub fn apart(self, key: impl std::hash::Hash + std::fmt::Debug) -> Self {
        let builder = UiBuilder::new().id_salt(key);
        Self::painted(|ui, view, rect| self.show(&mut ui.new_child(builder), view, rect)).elastic()
    }

    fn lay_out(self, ui: &Ui, view: &View) -> TaffyResult<(Tree, Placed<'a>)> {
        let mut tree = Tree::new();
        let root = self.add_to(&mut tree, view)?;
        let unlimited =
            Size { width: AvailableSpace::MaxContent, height: AvailableSpace::MaxContent };
        tree.compute_layout_with_measure(root.node, unlimited, |input, _, measure, style| {
            let size_of_content = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
                let Some(measure) = measure else { return Size::ZERO };
                let width = known.width.or(room.width.into_option()).unwrap_or(f32::INFINITY);
                let size = measure(ui, view, width);
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(input, style, |_, _| 0.0, size_of_content)
        })?;
        Ok((tree, root))
    }

    fn add_to(self, tree: &mut Tree, view: &View) -> TaffyResult<Placed<'a>> {
        let parts = *self.0;
        let Parts { mut style, draws, scroll, group, is_tabbed_last, .. } = parts;
        style.gap = length(parts.gap.points(view.shape));
        style.padding = length(parts.padding.points(view.shape));
        if parts.is_control {
            style.min_size = length(view.control());
            if style.size.height == auto() {
                style.size.height = length(view.control());
            }
        }
        let mut children = Vec::new();
        for child in parts.children {
            children.push(child.add_to(tree, view)?);
        }
        let nodes: Vec<NodeId> = children.iter().map(|child| child.node).collect();
        let node = tree.new_with_children(style, &nodes)?;
        tree.set_node_context(node, parts.measure)?;
        Ok(Placed { node, draws, children, scroll, group, is_tabbed_last })
    }
}

/// The Tab key follows the order of drawing, so the blocks that are tabbed last wait for the rest.
fn draw_all(tree: &Tree, block: Placed, ui: &mut Ui, view: &View, origin: Pos2) {
    let mut waiting = Vec::new();
    draw(tree, block, ui, view, origin, &mut waiting);
    for (block, origin) in waiting {
        draw_all(tree, block, ui, view, origin);
    }
}

/// `origin` is the top left corner of the block's parent.
fn draw<'a>(
    tree: &Tree,
    mut block: Placed<'a>,
    ui: &mut Ui,
    view: &View,
    origin: Pos2,
    waiting: &mut Vec<(Placed<'a>, Pos2)>,
) {
    if std::mem::take(&mut block.is_tabbed_last) {
        return waiting.push((block, origin));
    }
    let rect = place(tree, &block, origin);
    if let Some((role, name)) = block.group.take() {
        return draw_all(tree, block, &mut group(ui, rect, role, &name), view, origin);
    }
    for draw in block.draws {
        draw(ui, view, rect);
    }
    for child in block.children {
        let content = place(tree, &child, rect.min);
        match block.scroll.filter(|_| content.height() > rect.height() + 1.0) {
            Some(id) => scroll_area(ui, id, rect, Role::ScrollView, |ui, area| {
                area.show(ui, |ui| {
                    let (_, scrolled) = ui.allocate_space(content.size());
                    draw_all(tree, child, ui, view, scrolled.min);
                })
            }),
            None => draw(tree, child, ui, view, rect.min, waiting),
        }
    }
}

fn place(tree: &Tree, block: &Placed, origin: Pos2) -> Rect {
    let layout = tree.layout(block.node).copied().unwrap_or_default();
    let corner = origin + vec2(layout.location.x, layout.location.y);
    Rect::from_min_size(corner, vec2(layout.size.width, layout.size.height))
}

fn group(ui: &mut Ui, rect: Rect, role: Role, name: &str) -> Ui {
    let builder = UiBuilder::new().id_salt(role).max_rect(rect).accessibility_role(role);
    let mut group = ui.new_child(builder.accessibility_label(bidi::spoken(name)));
    group.expand_to_include_rect(rect);
    group.ctx().accesskit_node_builder(group.unique_id(), |node| {
        node.set_bounds(bounds(rect));
        if role == Role::Dialog {
            node.set_modal();
        }
    });
    group
}

/// egui gives a container no bounds, and a screen magnifier needs them.
fn bounds(rect: Rect) -> accesskit::Rect {
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}

/// Gives `show` an area that scrolls in `rect`, and the `Ui` to show it in.
pub(super) fn scroll_area(
    ui: &mut Ui,
    id: Id,
    rect: Rect,
    role: Role,
    show: impl FnOnce(&mut Ui, ScrollArea) -> ScrollAreaOutput<()>,
) {
    let builder = UiBuilder::new().id_salt(id).max_rect(rect.with_max_x(rect.right() + BAR_ROOM));
    let mut ui = ui.new_child(builder.accessibility_role(role));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_clips_children();
        node.set_bounds(bounds(rect));
    });
    // The mouse drags it too, since a whiteboard's pen often passes for a mouse.
    let area = ScrollArea::vertical().scroll_source(ScrollSource::ALL);
    let shown = show(&mut ui, area.auto_shrink(false).min_scrolled_height(0.0));
    let furthest = (shown.content_size - shown.inner_rect.size()).max(Vec2::ZERO);
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_scroll_x_max(furthest.x.into());
        node.set_scroll_y(shown.state.clamped_offset().y.into());
        node.set_scroll_y_max(furthest.y.into());
    });
}
