//! Giving a chapter as work: what the pupils need in order to open it.

use eframe::egui::{Id, Ui, Vec2, vec2};

use crate::cli::site_of;
use crate::gui::kit::theme::{
    RADIUS, SMALL, Shape, Space, TEXT_WIDTH, WIDE_BUTTON, WIDEST_CONTENT,
};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Field, Handled, Icon, Kind, Text, View, button, form,
    qr_code, row, stack,
};
use crate::gui::platform::SingleFile;
use crate::gui::shell::{FileToSave, Frame, Page, Request, Shell, dialogs};
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::print::work_page;
use crate::text::{Words, say};

/// Of the window, so that it can be scanned off a projector and leaves room for the rest.
const CODE_SHARE: Vec2 = vec2(0.4, 0.62);

pub struct GiveDialog {
    chapter: Chapter,
    /// The address that the game was loaded from, if pupils can open it there too.
    own_site: Option<String>,
    /// The site's address, where the platform does not know it.
    typed_site: String,
    single_file: Option<SingleFile>,
}

#[derive(Clone)]
enum GiveAction {
    GiveCoach(bool),
    TypeSite(String),
    SaveFile,
}

impl Handled for GiveAction {}

impl GiveDialog {
    pub fn new(chapter: Chapter, shell: &Shell) -> Self {
        Self {
            chapter,
            own_site: shell.platform.site(),
            typed_site: shell.session.settings.site.clone().unwrap_or_default(),
            single_file: shell.platform.single_file(),
        }
    }

    fn command(&self, words: &Words, session: &Session) -> String {
        let (chapter, language) = (self.chapter.code(), words.language().code());
        let coach = if session.gives_coach { "" } else { " --no-coach" };
        format!("xo-nim --chapter {chapter}{coach} --lang {language}")
    }

    fn parameters(&self, words: &Words, session: &Session) -> String {
        let (chapter, language) = (self.chapter.code(), words.language().code());
        let coach = if session.gives_coach { "" } else { "&no-coach" };
        format!("chapter={chapter}{coach}&lang={language}")
    }

    /// A site that has no single file needs none: it has a link.
    fn file_offer(&self, view: &View) -> Option<Block<'static>> {
        let words = view.words;
        if self.single_file.is_none() {
            return self
                .own_site
                .is_none()
                .then(|| view.aside(say!(words, "no-single-file")).into());
        }
        let save = button!(words, "give-file").wrapping();
        let save = if self.own_site.is_none() { save.primary() } else { save };
        Some(
            stack![save.on(GiveAction::SaveFile), view.aside(say!(words, "give-file-how"))]
                .gap(Space::Tight),
        )
    }

    fn save_file(&self, shell: &mut Shell) {
        let Some(read) = self.single_file.clone() else { return };
        let title = say!(shell.words, "give-file-title");
        let parameters = self.parameters(shell.words, shell.session);
        let name = format!("{}.html", self.chapter.code());
        shell.send(Request::Save(FileToSave::work(title, name, move || {
            work_page(&read()?, &parameters)
        })));
    }

    fn site_field(&self, view: &View) -> Block<'static> {
        let name = say!(view.words, "give-site");
        let field = Field {
            placeholder: "https://".to_owned(),
            ..Field::new(view, Id::unique("site"), &name)
        };
        let is_wrong = !self.typed_site.trim().is_empty() && site_of(&self.typed_site).is_none();
        let field = field.on(view, &self.typed_site, GiveAction::TypeSite, None);
        let why = is_wrong
            .then(|| view.aside(say!(view.words, "give-site-wrong")).color(view.colors.caution));
        stack![form::labelled(view, name, field), why].gap(Space::Tight)
    }
}

/// A text beside the button that copies it.
fn to_copy(view: &View, copy: Button, text: String) -> Block<'static> {
    let shown = Text::new(&text, SMALL, view.colors.ink).semibold().left().lines(3);
    let copy = copy.kind(Kind::Quiet).icon(Icon::Copy).on(Request::Copy(text));
    row![Block::empty(), shown.grow(), copy].padded(Space::Tight).filled(RADIUS, view.colors.page)
}

impl Page for GiveDialog {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, session) = (frame.view, frame.view.words, frame.session);
        let coach = button!(words, "give-coach").kind(Kind::Switch(session.gives_coach)).wrapping();
        let site = self.own_site.clone().or_else(|| site_of(&self.typed_site));
        let link = site.map(|site| format!("{site}?{}", self.parameters(words, session)));
        let code = link
            .as_deref()
            .and_then(qr_code)
            .map(|it| it.spoken("qr code", say!(words, "give-qr")));
        let command =
            to_copy(view, button!(words, "give-copy-command"), self.command(words, session));
        let texts = stack![
            coach.on(GiveAction::GiveCoach(!session.gives_coach)),
            self.file_offer(view),
            self.own_site.is_none().then(|| self.site_field(view)),
            link.map(|link| to_copy(view, button!(words, "give-copy-link"), link)),
            (!frame.abilities.is_in_a_browser()).then(|| form::labelled(
                view,
                say!(words, "give-command"),
                command
            )),
            view.aside(say!(words, "give-then")),
        ];
        let side = (ui.content_rect().size() * CODE_SHARE).min_elem();
        let (body, width) = match code {
            None => (texts, TEXT_WIDTH),
            Some(code) if view.shape == Shape::Upright => {
                (stack![texts, code.height(WIDE_BUTTON)], TEXT_WIDTH)
            }
            Some(code) => (row![texts.grow(), code.width(side).height(side)], WIDEST_CONTENT),
        };
        Dialog::new(say!(words, "give-title", chapter = words.chapter(self.chapter)), body)
            .width(width)
            .with_main(view, dialogs::leave(button!(words, "close")))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(GiveAction::GiveCoach(gives)) => shell.session.gives_coach = gives,
            Some(GiveAction::TypeSite(typed)) => {
                shell.session.settings.site = site_of(&typed);
                self.typed_site = typed;
            }
            Some(GiveAction::SaveFile) => self.save_file(shell),
            None => {}
        }
    }
}
