//! One file's life, the same for every format: read, recover, change under a lock, back up.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::Stamp;
use super::draft::Draft;
use super::{
    ContentError, Damage, FileError, Folder, Lock, MOST_FILE_BYTES, Recovery, disk, links,
};

/// A kind of file in the data folder.
pub trait Format: Sized {
    /// The file's name without `.ron`.
    const STEM: &'static str;

    fn decode(bytes: &[u8]) -> Result<Self, ContentError>;
    fn encode(&self) -> Result<String, ContentError>;
}

/// A file's contents, or the default when it is missing. It takes no lock and changes nothing:
/// a file is only ever replaced whole.
pub fn read<F: Format + Default>(folder: &Folder) -> Result<F, FileError> {
    Ok(read_at(&folder.file::<F>(".ron")?)?.unwrap_or_default())
}

/// As [`read`], but a damaged file is set aside and its last good copy restored.
pub fn load<F: Format + Default>(
    folder: &Folder,
    patience: Duration,
    recoveries: &mut Vec<Recovery>,
) -> Result<F, FileError> {
    match read(folder) {
        Err(damaged @ FileError::Content(_, ContentError::Damaged(_))) => {
            match LockedFile::open(folder, patience, recoveries) {
                Ok(file) => Ok(file.contents),
                // The message for a damaged file says that its folder cannot be written to.
                Err(FileError::Write(..)) => Err(damaged),
                Err(other) => Err(other),
            }
        }
        outcome => outcome,
    }
}

/// Reads, changes and writes a file under its lock.
pub fn update<F: Format + Default>(
    folder: &Folder,
    patience: Duration,
    recoveries: &mut Vec<Recovery>,
    change: impl FnOnce(&mut F),
) -> Result<(), FileError> {
    let mut file = LockedFile::open(folder, patience, recoveries)?;
    change(&mut file.contents);
    file.save()
}

/// A file whose lock is held, and which is known to be safe to replace.
pub(super) struct LockedFile<F> {
    pub contents: F,
    path: PathBuf,
    lock: Lock,
    /// Of the file as we last read or wrote it.
    stamp: Stamp,
}

impl<F: Format + Default> LockedFile<F> {
    pub fn open(
        folder: &Folder,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Self, FileError> {
        let path = folder.file::<F>(".ron")?;
        let lock = Lock::take(&links::resolve(&path)?.with_extension("lock"), patience)?;
        let mut file = Self { contents: F::default(), stamp: Stamp::of(&path), path, lock };
        match read_at(&file.path) {
            Ok(Some(contents)) => file.contents = contents,
            // A first run. If the file was deleted by mistake, its backup is all that is left.
            Ok(None) => file.keep_backup()?,
            Err(FileError::Content(_, ContentError::Damaged(damage))) => {
                recoveries.push(file.recover(damage)?);
            }
            Err(error) => return Err(error),
        }
        Ok(file)
    }

    pub fn save(&mut self) -> Result<(), FileError> {
        let text = self.write()?;
        // The save has succeeded. If the backup fails, the one before it still stands.
        let _ = disk::replace(&backup_of(&self.path), text.as_bytes());
        Ok(())
    }

    /// Writes the contents under a dated name, and gives that name.
    pub fn save_copy(&self) -> Result<PathBuf, FileError> {
        let copy = disk::dated(&self.path, "copy");
        write_at(&copy, &self.contents)?;
        Ok(copy)
    }

    /// Replaces the file with the contents, and gives their text.
    fn write(&mut self) -> Result<String, FileError> {
        let text = encode_for(&self.path, &self.contents)?;
        let draft = Draft::write(&self.path, text.as_bytes())?;
        // A lock does not stop an editor, nor a machine on which locks fail.
        if !self.lock.is_still_held() || Stamp::of(&self.path) != self.stamp {
            return Err(FileError::Busy);
        }
        draft.put_in_place()?;
        self.stamp = Stamp::of(&self.path);
        Ok(text)
    }

    /// Keeps the damaged file under a dated name, and puts the backup in its place.
    fn recover(&mut self, damage: Damage) -> Result<Recovery, FileError> {
        let backup = match read_at::<F>(&backup_of(&self.path)) {
            Err(FileError::Content(..) | FileError::UntrustedLink(_)) => {
                self.keep_backup()?;
                None
            }
            outcome => outcome?,
        };
        let restored = backup.is_some();
        self.contents = backup.unwrap_or_default();
        // Copied, not moved, so that a kill here does not look like a first run.
        let kept_as = keep_copy(&self.path, "damaged")?;
        if let Err(error) = self.write() {
            disk::discard(&kept_as);
            return Err(error);
        }
        Ok(Recovery { path: self.path.clone(), damage, kept_as, restored })
    }

    /// Gives the backup a dated name too, before a save overwrites it.
    fn keep_backup(&self) -> Result<(), FileError> {
        match keep_copy(&backup_of(&self.path), "kept") {
            Ok(_) | Err(FileError::UntrustedLink(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("backup.ron")
}

pub(super) fn read_at<F: Format>(path: &Path) -> Result<Option<F>, FileError> {
    let Some(bytes) = disk::read(path)? else { return Ok(None) };
    F::decode(&bytes).map(Some).map_err(|why| FileError::Content(path.to_owned(), why))
}

pub(super) fn write_at<F: Format>(path: &Path, contents: &F) -> Result<(), FileError> {
    disk::replace(path, encode_for(path, contents)?.as_bytes())
}

/// The text to write at `path`, unless we would refuse to read it back.
fn encode_for<F: Format>(path: &Path, contents: &F) -> Result<String, FileError> {
    let refused = |why| FileError::Content(path.to_owned(), why);
    let text = contents.encode().map_err(refused)?;
    if text.len() as u64 > MOST_FILE_BYTES {
        return Err(refused(ContentError::TooBig));
    }
    Ok(text)
}

/// Copies a file, if there is one, to a dated name.
fn keep_copy(path: &Path, label: &str) -> Result<PathBuf, FileError> {
    let copy = disk::dated(path, label);
    if let Some(bytes) = disk::read(path)? {
        disk::replace(&copy, &bytes)?;
    }
    Ok(copy)
}
