//! A platform that plays nothing and shows no dialog. Files are read and written as on a desktop.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, mpsc};

use eframe::egui::DroppedFileHandle;
use xo_nim::gui::{
    Abilities, Destination, DestinationAnswer, FileAnswer, FileStart, FileToOpen, Platform,
    SingleFile, Sound, Surroundings,
};
use xo_nim::platform::desktop::{ChosenPath, read_start};
use xo_nim::play::{Runner, Task};
use xo_nim::store::{Location, NotSaved};

/// Its clones are one platform: the app has one, and the test another.
#[derive(Clone)]
pub struct Fake {
    runner: Runner,
    pub abilities: Rc<Cell<Abilities>>,
    pub heard: Rc<RefCell<Vec<Sound>>>,
    /// The name that each dialog for saving was given.
    pub suggested: Rc<RefCell<Vec<String>>>,
    /// The files that were opened in a viewer. `None` where there is no viewer.
    pub viewed: Viewed,
    /// The text of `xo-nim.html`, in a package that has it.
    pub single_file: Rc<Cell<Option<&'static str>>>,
    answers: Rc<RefCell<Answers>>,
}

type Viewed = Arc<Mutex<Option<Vec<Location>>>>;
type Answers = Arc<dyn Fn() -> FileAnswer<PathBuf> + Send + Sync>;

impl Fake {
    pub fn new(runner: Runner) -> Self {
        Self {
            runner,
            abilities: Rc::new(Cell::new(Abilities {
                drop_files: true,
                quit: true,
                full_screen: true,
                surroundings: Surroundings::Desktop,
            })),
            heard: Rc::default(),
            suggested: Rc::default(),
            viewed: Arc::default(),
            single_file: Rc::default(),
            answers: Rc::new(RefCell::new(Arc::new(|| FileAnswer::Cancelled))),
        }
    }

    /// From now on every dialog gives this answer at once.
    pub fn answer_with(&self, answer: FileAnswer<PathBuf>) {
        self.answers.replace(Arc::new(move || answer.clone()));
    }

    /// From now on every dialog stays open until it is sent an answer.
    pub fn answer_later(&self) -> mpsc::Sender<FileAnswer<PathBuf>> {
        let (sender, answers) = mpsc::channel();
        let answers = Mutex::new(answers);
        self.answers.replace(Arc::new(move || answers.lock().unwrap().recv().unwrap()));
        sender
    }
}

impl Platform for Fake {
    fn abilities(&self) -> Abilities {
        self.abilities.get()
    }

    fn locales(&self) -> Vec<String> {
        Vec::new()
    }

    fn play(&self, sound: Sound) {
        self.heard.borrow_mut().push(sound);
    }

    fn choose_destination(&self, _: &str, name: &str) -> Option<DestinationAnswer> {
        let name = name.to_owned();
        self.suggested.borrow_mut().push(name.clone());
        let answer = self.answers.borrow().clone();
        let viewed = self.viewed.clone();
        Some(Task::start(&self.runner, move |_| {
            answer()
                .map(|path| Arc::new(Chosen { path: ChosenPath::new(path, &name), viewed }) as _)
        }))
    }

    fn open_file(&self, wanted: &FileToOpen) -> Task<FileAnswer<FileStart>> {
        let answer = self.answers.borrow().clone();
        let most_bytes = wanted.most_bytes;
        Task::start(&self.runner, move |_| answer().map(|path| read_start(&path, most_bytes)))
    }

    fn single_file(&self) -> Option<SingleFile> {
        let text = self.single_file.get()?;
        Some(Arc::new(move || Some(text.to_owned())))
    }

    fn read_dropped(&self, file: DroppedFileHandle, most_bytes: usize) -> Task<FileStart> {
        Task::Done(read_start(file.path(), most_bytes))
    }
}

struct Chosen {
    path: ChosenPath,
    viewed: Viewed,
}

impl Destination for Chosen {
    fn location(&self) -> Location {
        self.path.location()
    }

    fn needs_consent(&self) -> bool {
        self.path.needs_consent()
    }

    fn write(&self, bytes: &[u8]) -> Result<(), NotSaved> {
        self.path.write(bytes)
    }

    fn view(&self) -> bool {
        let mut viewed = self.viewed.lock().unwrap();
        viewed.as_mut().map(|files| files.push(self.location())).is_some()
    }
}
