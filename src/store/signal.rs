use std::rc::Rc;

use leptos::prelude::*;

use super::memo::scoped_memo;
use crate::model::Model;

type Runner<M> = Option<Rc<dyn Fn(<M as Model>::Effect)>>;

/// What both pages' stores are made of.
pub struct Store<M: Model> {
    state: RwSignal<M>,
    runner: StoredValue<Runner<M>, LocalStorage>,
}

impl<M: Model> Clone for Store<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Model> Copy for Store<M> {}

impl<M: Model + Send + Sync + 'static> Store<M> {
    pub fn new(state: M) -> Self {
        Self { state: RwSignal::new(state), runner: StoredValue::new_local(None) }
    }

    /// Says who carries out the effects. While the site is being built, nobody does.
    pub fn run_effects_with(self, run: impl Fn(M::Effect) + 'static) {
        self.runner.set_value(Some(Rc::new(run)));
    }

    /// The state's only writer.
    pub fn dispatch(self, msg: M::Msg) {
        // The state is let go of first, since an effect may answer with a message at once.
        let effects = self.state.write().update(msg);
        if let Some(run) = self.runner.get_value() {
            effects.into_iter().for_each(&*run);
        }
    }

    /// A part of the state, whose readers wake only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&M) -> T) -> Memo<T> {
        scoped_memo(move |_| part(&self.state.read()))
    }

    /// Reads the state and subscribes to all of it, for a cheap derived signal that lasts as long as
    /// the page.
    pub fn with<T>(self, read: impl FnOnce(&M) -> T) -> T {
        read(&self.state.read())
    }

    /// Reads the state from an event handler, without subscribing.
    pub fn peek<T>(self, read: impl FnOnce(&M) -> T) -> T {
        read(&self.state.read_untracked())
    }
}
