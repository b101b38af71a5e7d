//! One store holds a page's state. Messages go in through `dispatch`, and `select` reads it.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

use crate::input::keys::KeyPress;
use crate::model::Model;

type EffectRunner<M> = Option<Rc<dyn Fn(<M as Model>::Effect)>>;

/// A component gets its page's store from context.
pub struct Store<M: Model> {
    state: RwSignal<M>,
    runner: StoredValue<EffectRunner<M>, LocalStorage>,
}

impl<M: Model> Clone for Store<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Model> Copy for Store<M> {}

impl<M: Model> Store<M> {
    pub fn new(state: M) -> Self {
        Self { state: RwSignal::new(state), runner: StoredValue::new_local(None) }
    }

    /// Sets the function that carries out the effects. While the site is being built there is none.
    pub fn run_effects_with(self, run: impl Fn(M::Effect) + 'static) {
        self.runner.set_value(Some(Rc::new(run)));
    }

    /// Returns a part of the state, whose readers wake only when that part changes.
    ///
    /// This is the only way to read the store. Call it once, in the body of a component. The memo
    /// computes nothing until it is read, so it suits an event handler too.
    pub fn select<T>(self, part: impl Fn(&M) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let memo = ArcMemo::new(move |_| part(&self.state.read()));
        // Leptos leaves a dropped memo on the list of its source's subscribers. The state lives as
        // long as the page, so each opening of a dialog would leak.
        let subscriber = memo.to_any_subscriber();
        on_cleanup(move || subscriber.clear_sources(&subscriber));
        memo.into()
    }

    /// Updates the state, and carries out the effects. This is the state's only writer.
    pub fn dispatch(self, msg: impl Into<M::Msg>) {
        // The write ends on this line, because an effect may answer with a message at once.
        let effects = self.state.write().update(msg.into());
        if let Some(run) = self.runner.get_value() {
            effects.into_iter().for_each(&*run);
        }
    }

    /// Returns a callback that dispatches `msg`, for a button.
    pub fn sends(self, msg: impl Into<M::Msg> + Clone + Send + Sync + 'static) -> Callback<()> {
        Callback::new(move |()| self.dispatch(msg.clone()))
    }

    /// Returns whether the page uses a key, so that the browser must not act on it too.
    pub fn takes(self, press: KeyPress) -> bool {
        self.state.read_untracked().takes(press)
    }
}
