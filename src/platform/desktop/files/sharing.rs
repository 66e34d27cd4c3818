//! A folder is shared when its group, or everyone, may write to it.
//!
//! What we create there is as open as the folder, whatever the umask, so that the next user can
//! go on from it. On Windows new files inherit their folder's rights, and there is nothing to do.

#[cfg(not(unix))]
pub use inherited::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Metadata, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    use std::path::Path;

    const WRITABLE_BY_OTHERS: u32 = 0o022;
    const WRITABLE_BY_ALL: u32 = 0o002;
    const STICKY: u32 = 0o1000;

    pub fn is_in_shared_folder(path: &Path) -> bool {
        shared_folder_of(path).is_some()
    }

    /// Makes `file`, which is open at `path`, as open as its folder if that is shared.
    /// Failures are ignored: some file systems have no permissions.
    pub fn share(file: &File, path: &Path) {
        let Some(folder) = shared_folder_of(path) else { return };
        let Ok(found) = file.metadata() else { return };
        let for_everyone = folder.mode() & 0o007;
        let mut for_group = (folder.mode() >> 3) & 0o007;
        if for_group != for_everyone && fchown(file, None, Some(folder.gid())).is_err() {
            // The file keeps another group than the folder's, which gets no more than anyone.
            for_group = for_everyone;
        }
        let useful = if found.is_dir() { 0o077 } else { 0o066 };
        let added = ((for_group << 3) | for_everyone) & useful;
        let _ = file.set_permissions(Permissions::from_mode(found.mode() | added));
    }

    /// Whether the folder of `path` is this user's, and open to their own group alone. That is how
    /// any folder is made under a umask of 002, so it may have no other user at all.
    pub fn is_in_own_folder(path: &Path) -> bool {
        folder_of(path).is_some_and(|folder| {
            folder.uid() == this_user()
                && folder.gid() == rustix::process::getegid().as_raw()
                && folder.mode() & WRITABLE_BY_ALL == 0
        })
    }

    /// Gives `file` the permissions of the file at `old`, if there is one.
    pub fn copy_permissions(old: &Path, file: &File) {
        if let Ok(old) = fs::symlink_metadata(old)
            && old.is_file()
        {
            let _ = file.set_permissions(Permissions::from_mode(old.mode() & 0o777));
        }
    }

    /// Whether `path` is another user's in a sticky folder, where only its owner may replace it.
    pub fn is_reserved_to_another_user(path: &Path) -> bool {
        let sticky = shared_folder_of(path).is_some_and(|folder| folder.mode() & STICKY != 0);
        sticky && owner(path).is_some_and(|owner| owner != this_user())
    }

    /// Whether `path` itself belongs to this user, to the owner of its folder or to root.
    pub fn has_trusted_owner(path: &Path) -> bool {
        let Some(owner) = owner(path) else { return false };
        let folder_owner = folder_of(path).map(|folder| folder.uid());
        owner == this_user() || owner == 0 || Some(owner) == folder_owner
    }

    fn this_user() -> u32 {
        rustix::process::geteuid().as_raw()
    }

    fn owner(path: &Path) -> Option<u32> {
        fs::symlink_metadata(path).ok().map(|found| found.uid())
    }

    fn folder_of(path: &Path) -> Option<Metadata> {
        fs::metadata(path.parent()?).ok()
    }

    fn shared_folder_of(path: &Path) -> Option<Metadata> {
        folder_of(path).filter(|folder| folder.mode() & WRITABLE_BY_OTHERS != 0)
    }
}

#[cfg(not(unix))]
mod inherited {
    use std::fs::File;
    use std::path::Path;

    pub fn is_in_shared_folder(_path: &Path) -> bool {
        false
    }

    pub fn share(_file: &File, _path: &Path) {}

    pub fn is_in_own_folder(_path: &Path) -> bool {
        false
    }

    pub fn copy_permissions(_old: &Path, _file: &File) {}

    pub fn is_reserved_to_another_user(_path: &Path) -> bool {
        false
    }

    pub fn has_trusted_owner(_path: &Path) -> bool {
        true
    }
}
