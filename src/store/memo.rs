use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};

/// A memo that lets go of its sources when its component goes away.
///
/// Leptos leaves a dropped memo or effect on its sources' lists, which cost 460 B for each opening
/// of a dialog. So a component that can go away reads what outlives it through one of these.
pub fn scoped_memo<T: PartialEq + Send + Sync + 'static>(
    derive: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let memo = ArcMemo::new(derive);
    unsubscribe_on_cleanup(memo.to_any_subscriber());
    memo.into()
}

fn unsubscribe_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}
