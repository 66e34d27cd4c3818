//! What a control sends when it is worked.
//!
//! ```text
//! impl Handled for MyAction {}                    // once
//! button!(words, "undo").on(MyAction::Undo)       // in `Page::show`
//! if let Some(MyAction::Undo) = action.get() {…}  // in `Page::apply`
//! ```

use std::any::{Any, type_name_of_val};
use std::cell::Cell;
use std::rc::Rc;

/// A type of action that a page, a board or the shell takes. No other type can be sent, so a
/// control that is given an `Option`, or a variant without its value, does not compile.
#[diagnostic::on_unimplemented(message = "no page has said that it takes `{Self}`")]
pub trait Handled: Any + Clone {}

impl Handled for AnyAction {}

/// What the user asked for: a [`Handled`] value. The shell offers it to each page in view, and a
/// page takes the types that it knows, so no page forwards another's actions.
#[derive(Clone)]
pub struct AnyAction {
    value: Rc<dyn Any>,
    /// The name of the value's type, until a page takes it.
    unhandled: Cell<Option<&'static str>>,
}

impl AnyAction {
    pub fn new(action: impl Handled) -> Self {
        let unhandled = Cell::new(Some(type_name_of_val(&action)));
        let value: Rc<dyn Any> = Rc::new(action);
        match value.downcast_ref::<Self>() {
            Some(already_wrapped) => already_wrapped.clone(),
            None => Self { value, unhandled },
        }
    }

    /// News for whichever page cares, which may be none.
    pub fn news(news: impl Handled) -> Self {
        Self { value: Rc::new(news), unhandled: Cell::new(None) }
    }

    /// The action, if it is an `A`.
    pub fn get<A: Handled>(&self) -> Option<A> {
        let action = self.value.downcast_ref::<A>()?;
        self.unhandled.set(None);
        Some(action.clone())
    }

    /// The name of the action's type, if no page has taken it.
    pub fn unhandled(&self) -> Option<&'static str> {
        self.unhandled.get()
    }
}

#[cfg(test)]
mod tests {
    use super::{AnyAction, Handled};

    impl Handled for u8 {}
    impl Handled for bool {}

    #[test]
    fn an_action_is_unhandled_until_it_is_taken_as_its_own_type() {
        let action = AnyAction::new(7_u8);
        assert_eq!((action.get::<bool>(), action.unhandled()), (None, Some("u8")));
        assert_eq!((action.get::<u8>(), action.unhandled()), (Some(7), None));
    }
}
