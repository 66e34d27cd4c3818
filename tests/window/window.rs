//! Drives the app as a user or a screen reader would.

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use eframe::egui::accesskit::{Action, ActionRequest, Role};
use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Theme, Ui, Vec2, ViewportCommand, ViewportId,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;
use xo_nim::cli::{Flags, Program};
use xo_nim::gui::{self, App, Sound};
use xo_nim::platform::desktop::{Folder, open_session, threads, words};
use xo_nim::play::{Pace, Runner, Session};
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::Board;
use xo_nim::store::{Person, Record};
use xo_nim::text::Words;

use crate::platform::Fake;

pub struct Window {
    pub harness: Harness<'static, Rc<RefCell<Option<App>>>>,
    pub data: Rc<TempDir>,
    /// The sounds asked for so far. None is played.
    pub heard: Rc<RefCell<Vec<Sound>>>,
    pub platform: Fake,
    pub words: Words,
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

pub fn is_control(node: &Node) -> bool {
    eframe::egui::accessibility::is_input(node.accesskit_node().role())
}

/// What the scrolling areas around a node leave of it.
pub fn visible_part(node: &Node) -> Rect {
    let (inner, rect) = (node.accesskit_node(), node.rect());
    let parents = std::iter::successors(inner.parent(), |it| it.parent());
    let areas = parents.filter(|it| it.clips_children()).filter_map(|it| it.raw_bounds());
    let corner = |x: f64, y: f64| Pos2::new(x as f32, y as f32);
    let areas = areas.map(|it| Rect::from_min_max(corner(it.x0, it.y0), corner(it.x1, it.y1)));
    areas.fold(rect, Rect::intersect)
}

/// The smallest window of each shape: wide, upright and low.
pub const SMALLEST: [Vec2; 3] =
    [Vec2::new(640.0, 480.0), Vec2::new(360.0, 640.0), Vec2::new(720.0, 360.0)];

/// A screen reader's click, to deliver in the same frame as other input.
pub fn screen_reader_click(node: &Node) -> Event {
    let (target_node, target_tree) = node.accesskit_node().locate();
    let request = ActionRequest { action: Action::Click, target_tree, target_node, data: None };
    Event::AccessKitActionRequest(request)
}

/// A key press, to deliver in the same frame as other input.
pub fn key_down(key: Key) -> Event {
    let modifiers = Modifiers::NONE;
    Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers }
}

pub fn key_up(key: Key) -> Event {
    let modifiers = Modifiers::NONE;
    Event::Key { key, physical_key: Some(key), pressed: false, repeat: false, modifiers }
}

/// Does what eframe does with the app for each frame.
fn run_frame(ui: &mut Ui, app: &mut Rc<RefCell<Option<App>>>) {
    let mut app = app.borrow_mut();
    let app = app.as_mut().unwrap();
    app.handle_close_request(ui);
    app.frame(ui);
    assert_eq!(app.unhandled_action(), None, "no page took this action");
}

impl Window {
    pub fn new(flags: &str) -> Self {
        Self::open(
            Rc::new(tempfile::tempdir().unwrap()),
            &format!("--lang en {flags}"),
            Screen::default(),
        )
    }

    /// As [`Window::new`], but the computer pauses before its moves.
    pub fn at_human_pace(flags: &str) -> Self {
        let data = Rc::new(tempfile::tempdir().unwrap());
        Self::open_with(data, &format!("--lang en {flags}"), Screen::default(), Runner::Inline)
    }

    /// The computer moves at once.
    pub fn open(data: Rc<TempDir>, flags: &str, screen: Screen) -> Self {
        Self::build(data, flags, screen, Runner::Inline, Pace::Instant)
    }

    /// The computer pauses before its moves.
    pub fn open_with(data: Rc<TempDir>, flags: &str, screen: Screen, runner: Runner) -> Self {
        Self::build(data, flags, screen, runner, Pace::Human)
    }

    /// A `--data-dir` among the flags is a place inside `data`.
    fn build(data: Rc<TempDir>, flags: &str, screen: Screen, runner: Runner, pace: Pace) -> Self {
        let mut flags = Flags::parse(Program::Window, flags.split_whitespace(), words).unwrap();
        let folder = flags.data_dir.map_or(data.path().into(), |inside| data.path().join(inside));
        flags.data_dir = Some(folder);
        let words = words(&flags);
        let app = Rc::new(RefCell::new(None));
        let slot = app.clone();
        let platform = Fake::new(runner.clone());
        let apps_platform = Box::new(platform.clone());
        let mut harness = Harness::builder()
            .with_size(screen.size)
            .with_pixels_per_point(screen.scale)
            .with_theme(screen.theme)
            .with_max_steps(12)
            .allow_missing_glyphs()
            .with_context_setup(move |ctx| {
                ctx.options_mut(|options| options.fallback_theme = screen.theme);
                let session =
                    open_session(&Folder::new(flags.data_dir.as_deref()), flags.start, &runner)
                        .with_pace(pace);
                xo_nim::platform::desktop::add_system_fonts(ctx);
                slot.replace(Some(gui::app(ctx, session, &flags, apps_platform)));
            })
            .build_ui_state(run_frame, app);
        // As in the real window. In egui's smaller default, the letters of a 4K window do not fit,
        // and are all drawn again for each frame.
        harness.input_mut().max_texture_side = Some(4096);
        Self { harness, data, heard: platform.heard.clone(), platform, words }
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

    /// The record of the player who has this name.
    pub fn record_of(&self, name: &str) -> Record {
        self.session().roster().named(&name.parse().unwrap()).unwrap().record.clone()
    }

    /// The name, the last score and the best of each player who has one.
    pub fn scores(&self) -> Vec<(String, u32, u32)> {
        let session = self.session();
        let all = session.roster().pupils_of(None).map(|it| (&it.name, it.record.scores));
        let scored = all.filter(|(_, scores)| *scores != Default::default());
        scored.map(|(name, it)| (name.to_string(), it.last, it.best)).collect()
    }

    pub fn guests_record(&self) -> Record {
        self.session().roster().record(Person::Guest).clone()
    }

    pub fn board(&self) -> String {
        self.session().series::<Board>().game().position().to_string()
    }

    pub fn heaps(&self) -> Vec<u8> {
        self.session().series::<Nim>().game().position().heaps().to_vec()
    }

    pub fn is_over(&self) -> bool {
        self.session().series::<Nim>().game().is_over()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|node| !matches!(node.role(), Role::TextRun | Role::Status))
    }

    /// The controls that can be worked.
    pub fn controls(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| is_control(node) && !node.accesskit_node().is_disabled())
    }

    /// The control that can be worked whose name is this, or else starts with it.
    #[track_caller]
    pub fn control(&self, wanted: &str) -> Node<'_> {
        let controls = || self.controls();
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

    /// Draws frames until a worker's news shows.
    #[track_caller]
    pub fn wait_for(&mut self, part: &str) -> &mut Self {
        self.wait_until(|window| window.shows(part));
        self.expect(part)
    }

    /// It gives up after two minutes, for the caller's assertion to fail.
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..12_000 {
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.harness.step();
        }
    }

    /// Whether the last frame asked this of the system.
    pub fn asked_system(&self, command: ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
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
        self.scroll_to(name);
        let center = self.control(name).rect().center();
        self.click_at(center)
    }

    /// Scrolls until the control is in view, if it is not.
    #[track_caller]
    pub fn scroll_to(&mut self, name: &str) {
        // Once for each area that it lies in.
        for _ in 0..2 {
            let control = self.control(name);
            if visible_part(&control).contains_rect(control.rect().shrink(1.0)) {
                return;
            }
            control.scroll_to_me();
            self.settle();
        }
    }

    /// Clicks the control named by a message, in whichever language the window is in.
    #[track_caller]
    pub fn choose(&mut self, message: &str) -> &mut Self {
        self.click(&self.words.format(message, &[]))
    }

    /// Opens a step or an activity of Learn, as the guest if it asks who is playing.
    #[track_caller]
    pub fn learn(&mut self, title: &str) -> &mut Self {
        self.as_guest().open_step(title).as_guest()
    }

    /// As [`Window::learn`], for a title given by its message.
    #[track_caller]
    pub fn learn_about(&mut self, message: &str) -> &mut Self {
        self.learn(&self.words.format(message, &[]))
    }

    /// Clicks the step whose name has this in it, on whichever road a phone has to show for that.
    #[track_caller]
    pub fn open_step(&mut self, part: &str) -> &mut Self {
        let find =
            |window: &Self| window.controls().map(|node| name(&node)).find(|it| it.contains(part));
        for road in ["X-O", "Nim"] {
            let road = self.words.format("path-road", &[("road", road.into())]);
            if find(self).is_none() && self.shows(&road) {
                self.click(&road);
            }
        }
        self.click(&find(self).unwrap_or(part.into()))
    }

    pub fn as_guest(&mut self) -> &mut Self {
        if self.shows(&self.words.format("someone-else", &[])) {
            self.choose("play-as-guest")
        } else if self.shows(&self.words.format("who-is-playing", &[])) {
            self.choose("guest")
        } else {
            self
        }
    }

    pub fn teacher(&mut self) -> &mut Self {
        self.choose("menu").choose("teacher")
    }

    /// Presses a line of the `More` menu of the teacher's classes.
    #[track_caller]
    pub fn more(&mut self, name: &str) -> &mut Self {
        self.choose("teacher-classes").choose("teacher-more").click(name)
    }

    /// Works the mute, and closes its menu.
    pub fn switch_sound(&mut self) -> &mut Self {
        self.click("Menu").click("Sound").press(&[Key::Escape])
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
        for &key in keys {
            self.chord(Modifiers::NONE, key);
        }
        self
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        if modifiers.is_none() && key.name().parse::<u8>().is_ok() {
            let typed = [key_down(key), Event::Text(key.name().into()), key_up(key)];
            return self.at_once(typed);
        }
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    /// Gives these events to one frame.
    pub fn at_once(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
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
        for typed in moves.split_whitespace() {
            self.enter(typed);
        }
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

/// Holds a worker's thread still after its next piece of news, as a very slow disk would.
#[derive(Clone, Default)]
pub struct Gate(Arc<(Mutex<bool>, Condvar)>);

impl Gate {
    pub fn closed() -> Self {
        Self::default()
    }

    pub fn runner(&self) -> Runner {
        let gate = self.0.clone();
        threads(move || {
            let (is_open, changed) = &*gate;
            drop(changed.wait_while(is_open.lock().unwrap(), |is_open| !*is_open));
        })
    }

    pub fn open(&self) {
        let (is_open, changed) = &*self.0;
        *is_open.lock().unwrap() = true;
        changed.notify_all();
    }
}
