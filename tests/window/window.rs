//! Drives the app as a user or a screen reader would.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Theme, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;
use xo_nim::cli::{Flags, Program};
use xo_nim::gui::App;
use xo_nim::play::{Runner, Session};
use xo_nim::rules::Game;
use xo_nim::text::Words;

pub struct Window {
    pub harness: Harness<'static, Rc<RefCell<Option<App>>>>,
    pub data: Rc<TempDir>,
    words: Words,
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub size: Vec2,
    pub scale: f32,
    pub theme: Theme,
}

impl Default for Screen {
    fn default() -> Self {
        Self { size: Vec2::new(900.0, 640.0), scale: 1.0, theme: Theme::Light }
    }
}

/// What a screen reader calls a node.
pub fn name(node: &Node) -> String {
    node.accesskit_node().label().or_else(|| node.value()).unwrap_or_default()
}

impl Window {
    pub fn new(flags: &str) -> Self {
        Self::open(
            Rc::new(tempfile::tempdir().unwrap()),
            &format!("--lang en {flags}"),
            Screen::default(),
        )
    }

    pub fn open(data: Rc<TempDir>, flags: &str, screen: Screen) -> Self {
        let mut flags = Flags::parse(Program::Window, flags.split_whitespace()).unwrap();
        flags.data_dir = Some(data.path().into());
        let (words, app) = (flags.words(), Rc::new(RefCell::new(None)));
        let slot = app.clone();
        let harness = Harness::builder()
            .with_size(screen.size)
            .with_pixels_per_point(screen.scale)
            .with_theme(screen.theme)
            .with_max_steps(12)
            .allow_missing_glyphs()
            .with_context_setup(move |ctx| {
                let session = Session::open(&flags.folder(), flags.start, &Runner::Inline);
                slot.replace(Some(App::new(ctx, session, &flags)));
            })
            .build_ui_state(|ui, app| app.borrow_mut().as_mut().unwrap().frame(ui), app);
        Self { harness, data, words }
    }

    pub fn restart(self, flags: &str) -> Self {
        let data = self.data.clone();
        drop(self);
        Self::open(data, flags, Screen::default())
    }

    /// Alice and Karim at heaps of 5, 8 and 13.
    pub fn nim() -> Self {
        let mut window = Self::new("--heaps 5,8,13");
        window.enter("Alice").enter("Karim");
        window
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.data.path().join(file)
    }

    pub fn session(&self) -> Ref<'_, Session> {
        Ref::map(self.harness.state().borrow(), |app| app.as_ref().unwrap().session())
    }

    pub fn board(&self) -> String {
        self.session().xo.sitting.game().position().to_string()
    }

    pub fn heaps(&self) -> Vec<u8> {
        self.session().nim.game().unwrap().position().heaps().to_vec()
    }

    pub fn is_over(&self) -> bool {
        self.session().nim.game().unwrap().position().outcome().is_some()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|node| !matches!(node.role(), Role::TextRun | Role::Status))
    }

    /// The control that can be worked whose name is this, or else starts with it.
    #[track_caller]
    pub fn control(&self, wanted: &str) -> Node<'_> {
        let controls = || {
            self.nodes().filter(|node| {
                eframe::egui::accessibility::is_input(node.accesskit_node().role())
                    && !node.accesskit_node().is_disabled()
            })
        };
        let found = controls()
            .find(|node| name(node) == wanted)
            .or_else(|| controls().find(|node| name(node).starts_with(wanted)));
        let Some(found) = found else {
            panic!(
                "no {wanted:?} among {:#?}",
                controls().map(|node| name(&node)).collect::<Vec<_>>()
            )
        };
        found
    }

    pub fn shows(&self, part: &str) -> bool {
        self.nodes().any(|node| name(&node).contains(part))
    }

    #[track_caller]
    pub fn expect(&mut self, part: &str) -> &mut Self {
        assert!(
            self.shows(part),
            "no {part:?} among {:#?}",
            self.nodes().map(|node| name(&node)).collect::<Vec<_>>()
        );
        self
    }

    pub fn announcement(&self) -> Node<'_> {
        self.harness.get_by_role(Role::Status)
    }

    pub fn focused(&self) -> String {
        self.nodes().filter(Node::is_focused).map(|node| name(&node)).collect()
    }

    /// Runs until the app is at rest. It panics if that never comes.
    pub fn settle(&mut self) -> &mut Self {
        self.harness.run();
        self
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let center = self.control(name).rect().center();
        self.click_at(center)
    }

    /// Clicks the control named by a message, in whichever language the window is in.
    #[track_caller]
    pub fn choose(&mut self, message: &str) -> &mut Self {
        self.click(&self.words.format(message, &[]))
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.harness.hover_at(at);
        self.harness.drag_at(at);
        self.harness.drop_at(at);
        self.settle()
    }

    /// Clicks cells given as row and column: `"11 00"`.
    #[track_caller]
    pub fn mark(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split_whitespace() {
            let (row, column) = cell.split_at(1);
            self.click(&self.words.format(
                "xo-cell",
                &[("row", row.into()), ("column", column.into()), ("content", "".into())],
            ));
        }
        self
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().for_each(|&key| _ = self.chord(Modifiers::NONE, key));
        self
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Text(text.into()));
        self.settle()
    }

    pub fn enter(&mut self, text: &str) -> &mut Self {
        self.type_in(text).press(&[Key::Enter])
    }

    pub fn take(&mut self, moves: &str) -> &mut Self {
        moves.split_whitespace().for_each(|typed| _ = self.enter(typed));
        self
    }

    pub fn slide(&mut self, name: &str, value: u8) -> &mut Self {
        self.control(name).set_value_accesskit(value.into());
        self.settle()
    }

    /// The move field and the three heaps' sliders.
    pub fn choice(&self) -> (String, [f64; 3]) {
        let slider =
            |heap| self.control(&format!("Heap {heap}")).accesskit_node().numeric_value().unwrap();
        (self.control("Move").value().unwrap_or_default(), [1, 2, 3].map(slider))
    }
}

/// A whole click, to deliver in one frame.
pub fn click(at: Pos2) -> Vec<Event> {
    let button = |pressed| Event::PointerButton {
        pos: at,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    vec![Event::PointerMoved(at), button(true), button(false)]
}
