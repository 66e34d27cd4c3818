//! One file's life, the same for every format: read, recover, change under a lock, back up.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folder::{Folder, locate};
use super::{Disk, Guard};
use crate::store::{ContentError, Damage, FileError, Format, Recovery};

/// `patience` is how long to wait for a file's lock.
impl Folder {
    /// A file's contents, or the default when it is missing. It takes no lock and changes nothing:
    /// a file is only ever replaced whole.
    pub fn read<F: Format + Default>(&self) -> Result<F, FileError> {
        Ok(read_at(self.disk, &self.file::<F>()?)?.unwrap_or_default())
    }

    /// As [`Folder::read`], but a damaged file is set aside and its last good copy restored.
    pub fn load<F: Format + Default>(
        &self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<F, FileError> {
        self.mend(self.read(), patience, recoveries)
    }

    /// What was `read`, or else what takes the place of the damaged file.
    pub(super) fn mend<F: Format + Default>(
        &self,
        read: Result<F, FileError>,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<F, FileError> {
        match read {
            Err(damaged @ FileError::Content(_, ContentError::Damaged(_))) => {
                match LockedFile::open(self, patience, recoveries) {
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
        &self,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
        change: impl FnOnce(&mut F),
    ) -> Result<(), FileError> {
        let mut file = LockedFile::open(self, patience, recoveries)?;
        change(&mut file.contents);
        file.save().map(drop)
    }
}

/// A file whose lock is held, and which is known to be safe to replace.
pub(super) struct LockedFile<F> {
    pub contents: F,
    path: PathBuf,
    guard: Box<dyn Guard>,
    disk: &'static dyn Disk,
}

impl<F: Format + Default> LockedFile<F> {
    pub fn open(
        folder: &Folder,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Self, FileError> {
        Self::open_with(folder, patience, recoveries, |path| read_at(folder.disk, path))
    }

    pub fn open_with(
        folder: &Folder,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
        read: impl FnOnce(&Path) -> Result<Option<F>, FileError>,
    ) -> Result<Self, FileError> {
        let path = folder.file::<F>()?;
        let guard = folder.disk.guard(&path, patience)?;
        let mut file = Self { contents: F::default(), path, guard, disk: folder.disk };
        match read(&file.path) {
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

    /// Gives the text that it wrote.
    pub fn save(&mut self) -> Result<String, FileError> {
        let text = encode_for(&self.path, &self.contents)?;
        self.guard.replace(&self.path, text.as_bytes())?;
        // The save has succeeded. If the backup fails, the one before it still stands.
        let _ = self.disk.replace(&backup_of(&self.path), text.as_bytes());
        Ok(text)
    }

    /// Writes the contents under a dated name, and gives that name.
    pub fn save_copy(&self) -> Result<PathBuf, FileError> {
        let copy = self.disk.dated(&self.path, "copy");
        self.disk.replace(&copy, encode_for(&copy, &self.contents)?.as_bytes())?;
        Ok(copy)
    }

    /// Keeps the damaged file under a dated name, and puts the backup in its place.
    fn recover(&mut self, damage: Damage) -> Result<Recovery, FileError> {
        let backup = match self.disk.read(&backup_of(&self.path)) {
            Err(FileError::Content(..) | FileError::UntrustedLink(_)) => None,
            outcome => outcome?,
        };
        let good_copy = backup.and_then(|bytes| Some((F::decode(&bytes).ok()?, bytes)));
        let restored = good_copy.is_some();
        let bytes;
        (self.contents, bytes) = match good_copy {
            Some(good_copy) => good_copy,
            None => {
                self.keep_backup()?;
                (F::default(), encode_for(&self.path, &F::default())?.into_bytes())
            }
        };
        // Copied, not moved, so that a kill here does not look like a first run.
        let kept_as = keep_copy(self.disk, &self.path, "damaged")?;
        if let Err(error) = self.guard.replace(&self.path, &bytes) {
            self.disk.discard(&kept_as);
            return Err(error);
        }
        Ok(recovery(&self.path, damage, &kept_as, restored))
    }

    /// Gives the backup a dated name too, before a save overwrites it.
    fn keep_backup(&self) -> Result<(), FileError> {
        match keep_copy(self.disk, &backup_of(&self.path), "kept") {
            Ok(_) | Err(FileError::UntrustedLink(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

pub(super) fn recovery(path: &Path, damage: Damage, kept_as: &Path, restored: bool) -> Recovery {
    let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Recovery { file, damage, kept_as: locate(kept_as), restored }
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("backup.ron")
}

pub(super) fn read_at<F: Format>(disk: &dyn Disk, path: &Path) -> Result<Option<F>, FileError> {
    let Some(bytes) = disk.read(path)? else { return Ok(None) };
    F::decode(&bytes).map(Some).map_err(|why| FileError::Content(locate(path), why))
}

fn encode_for<F: Format>(path: &Path, contents: &F) -> Result<String, FileError> {
    contents.encode_within_limit().map_err(|why| FileError::Content(locate(path), why))
}

/// Copies a file, if there is one, to a dated name.
fn keep_copy(disk: &dyn Disk, path: &Path, label: &str) -> Result<PathBuf, FileError> {
    let copy = disk.dated(path, label);
    if let Some(bytes) = disk.read(path)? {
        disk.replace(&copy, &bytes)?;
    }
    Ok(copy)
}
