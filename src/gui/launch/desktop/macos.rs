//! The Display page of macOS's accessibility settings.

use objc2_app_kit::NSWorkspace;

use crate::gui::Wishes;

/// macOS tells other makers' programs of no text size.
pub fn wishes() -> Wishes {
    let workspace = NSWorkspace::sharedWorkspace();
    Wishes {
        reduced_motion: workspace.accessibilityDisplayShouldReduceMotion(),
        high_contrast: workspace.accessibilityDisplayShouldIncreaseContrast(),
        ..Wishes::default()
    }
}
