//! What a control sends when it is worked.

use std::any::Any;
use std::rc::Rc;

/// What the user asked for: a value of any type. The shell offers it to each page in view, and a
/// page takes the types that it knows, so no page forwards another's actions.
#[derive(Clone)]
pub struct AnyAction(Rc<dyn Any>);

impl AnyAction {
    pub fn new(action: impl Any) -> Self {
        let action: Rc<dyn Any> = Rc::new(action);
        match action.downcast_ref::<Self>() {
            Some(already_wrapped) => already_wrapped.clone(),
            None => Self(action),
        }
    }

    /// The action, if it is an `A`.
    pub fn get<A: Clone + 'static>(&self) -> Option<A> {
        self.0.downcast_ref().cloned()
    }
}
