//! Describes the accessibility tree in ARIA's terms, for `page/mirror.js` to put in the page.

use std::collections::BTreeMap;

use eframe::egui::accesskit::{
    Action, Color, Node, NodeId, Point, Rect, Role, TextAlign, Toggled, TreeUpdate,
};
use eframe::egui::{CursorIcon, accesskit_root_id};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tree<'a> {
    nodes: Vec<Element<'a>>,
    focus: String,
    announcement: Option<(String, &'a str)>,
    pub has_caught_up: bool,
    pub language: &'static str,
    cursor: &'static str,
    pub steps_back: usize,
    pub magnification: f32,
}

#[derive(Serialize)]
struct Element<'a> {
    id: String,
    role: &'static str,
    name: &'a str,
    /// From the corner of its parent: left, top, width and height.
    place: [f32; 4],
    attributes: BTreeMap<&'static str, &'a str>,
    field: Option<FieldLook<'a>>,
    range: Option<[f64; 3]>,
    children: Vec<Element<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FieldLook<'a> {
    text: &'a str,
    is_selected: bool,
    placeholder: &'a str,
    color: String,
    background: String,
    size: f32,
    is_centred: bool,
}

struct ToolkitTree<'a> {
    nodes: BTreeMap<NodeId, &'a Node>,
    /// The page's pixels in one of the toolkit's points.
    scale: f32,
}

impl<'a> Tree<'a> {
    /// The toolkit's updates always hold the whole tree.
    pub fn new(update: &'a TreeUpdate, scale: f32, cursor: CursorIcon) -> Self {
        let source = ToolkitTree {
            nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
            scale,
        };
        let live = update.nodes.iter().find(|(_, node)| node.live().is_some());
        Self {
            nodes: group_tabs(source.elements(accesskit_root_id().accesskit_id(), Point::ZERO)),
            focus: update.focus.0.to_string(),
            announcement: live.map(|(id, node)| (id.0.to_string(), name(node))),
            has_caught_up: true,
            language: "",
            steps_back: 0,
            magnification: 1.0,
            cursor: if cursor == CursorIcon::PointingHand { "pointer" } else { "default" },
        }
    }
}

impl<'a> ToolkitTree<'a> {
    /// The node's own element, or if it has no role to tell of, those of its children.
    fn elements(&self, id: NodeId, origin: Point) -> Vec<Element<'a>> {
        let Some(&node) = self.nodes.get(&id).filter(|node| !node.is_hidden()) else {
            return Vec::new();
        };
        let inside = |origin| node.children().iter().flat_map(move |&it| self.elements(it, origin));
        let Some((role, bounds)) = role(node).zip(node.bounds()) else {
            return inside(origin).collect();
        };
        let is_container = matches!(role, "dialog" | "group");
        let mut children = Vec::new();
        if is_container {
            children = group_tabs(inside(bounds.origin()).collect());
        }
        let range =
            || Some([node.min_numeric_value()?, node.max_numeric_value()?, node.numeric_value()?]);
        vec![Element {
            id: id.0.to_string(),
            role,
            name: name(node),
            place: self.place(bounds, origin),
            attributes: attributes(node, role),
            field: (role == "textbox").then(|| self.field(node)),
            range: range(),
            children,
        }]
    }

    fn place(&self, bounds: Rect, origin: Point) -> [f32; 4] {
        [bounds.x0 - origin.x, bounds.y0 - origin.y, bounds.width(), bounds.height()]
            .map(|points| (points as f32 * self.scale).round())
    }

    fn field(&self, node: &'a Node) -> FieldLook<'a> {
        let css = |color: Option<Color>| {
            color.map_or_else(String::new, |it| format!("rgb({} {} {})", it.red, it.green, it.blue))
        };
        FieldLook {
            text: node.value().unwrap_or_default(),
            is_selected: node.text_selection().is_some_and(|it| it.anchor != it.focus),
            placeholder: node.placeholder().unwrap_or_default(),
            color: css(node.foreground_color()),
            background: css(node.background_color()),
            size: node.font_size().unwrap_or_default() * self.scale,
            is_centred: node.text_align() == Some(TextAlign::Center),
        }
    }
}

fn role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::Tab => "tab",
        Role::Slider => "slider",
        Role::TextInput => "textbox",
        Role::Label => "text",
        Role::Dialog => "dialog",
        // ARIA's menus and lists may hold only items, and ours hold any control.
        Role::Menu | Role::List | Role::ScrollView => "group",
        _ => return None,
    })
}

fn name(node: &Node) -> &str {
    let value = node.value().filter(|_| node.role() == Role::Label);
    node.label().or(value).unwrap_or_default()
}

fn attributes<'a>(node: &'a Node, role: &str) -> BTreeMap<&'static str, &'a str> {
    let word = |is_true| if is_true { "true" } else { "false" };
    let is_checked = node.toggled() == Some(Toggled::True);
    let all = [
        ("aria-label", Some(name(node)).filter(|name| role != "text" && !name.is_empty())),
        ("aria-description", node.description()),
        ("aria-disabled", node.is_disabled().then_some("true")),
        ("aria-modal", node.is_modal().then_some("true")),
        ("aria-checked", matches!(role, "checkbox" | "radio").then(|| word(is_checked))),
        ("aria-selected", (role == "tab").then(|| word(node.is_selected() == Some(true)))),
        // The game moves the focus itself, on Tab too.
        ("tabindex", node.supports_action(Action::Focus).then_some("-1")),
        ("class", node.class_name().or(node.clips_children().then_some("clipping"))),
        ("data-scrolls", ways_to_scroll(node)),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// In any other direction, the wheel is left to the browser.
fn ways_to_scroll(node: &Node) -> Option<&'static str> {
    let (at, end) = (node.scroll_y()?, node.scroll_y_max()?);
    match (at > 0.5, at < end - 0.5) {
        (true, true) => Some("up down"),
        (true, false) => Some("up"),
        (false, true) => Some("down"),
        (false, false) => (node.scroll_x_max()? > 0.5).then_some("sideways"),
    }
}

/// ARIA wants tabs in a list of their own. It has no size, so they keep their places.
fn group_tabs(elements: Vec<Element>) -> Vec<Element> {
    let mut grouped: Vec<Element> = Vec::new();
    for element in elements {
        match grouped.last_mut() {
            _ if element.role != "tab" => grouped.push(element),
            Some(list) if list.role == "tablist" => list.children.push(element),
            _ => grouped.push(Element {
                id: format!("list of {}", element.id),
                role: "tablist",
                name: "",
                place: [0.0; 4],
                attributes: BTreeMap::new(),
                field: None,
                range: None,
                children: vec![element],
            }),
        }
    }
    grouped
}
