use leptos::prelude::*;

use super::messages::TemplateMsg;
use crate::components::Button;
use crate::modes::buttons::LeaveButton;
use crate::modes::entry::{Part, ReplayStore};
use crate::text::t;

pub fn view(part: Part) -> Option<AnyView> {
    (part == Part::MainButtons).then(|| view! { <Buttons /> }.into_any())
}

#[component]
fn Buttons() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    view! {
        <Button on_press=store.sends(TemplateMsg::Reset) label=t!(undo) />
        <LeaveButton />
    }
}
