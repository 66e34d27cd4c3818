//! The size of text that a desktop asks for.

/// A text scale within the range that desktops offer, if `asked` is a scale at all.
pub fn checked(asked: f64) -> Option<f32> {
    (asked.is_finite() && asked > 0.0).then(|| asked.clamp(0.5, 3.0) as f32)
}
