use leptos::prelude::*;

use crate::components::{Alert, Button, LinkToCopy};
use crate::effects::address::game_url;
use crate::model::replay::Msg;
use crate::modes::ReplayStore;
use crate::text::{self, t};

/// The page's refusal, if it has one. A game that cannot be saved or copied comes with its link.
#[component]
pub fn Refusal() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let alert = store.select(|state| state.session.alert.clone());
    let copied = store.select(|state| state.session.link_copied);
    let offer = move |link: &str| {
        view! {
            <div class="choices">
                <LinkToCopy link=game_url() + link />
                <Button on_press=store.sends(Msg::CopyLink) label=t!(copy_link) />
                <span hidden=move || !copied.get()>{t!(copied)}</span>
            </div>
        }
    };
    move || {
        let alert = alert.get()?;
        let (words, offer) = (text::replay::alert(&alert), alert.link().map(offer));
        Some(view! {
            <Alert words on_dismiss=store.sends(Msg::DismissAlert)>
                {offer}
            </Alert>
        })
    }
}
