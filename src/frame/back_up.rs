use leptos::prelude::*;

use super::rows::{LinkRow, Row};
use super::signals::Frame;
use crate::components::{Button, Icon, Sentence};
use crate::library::{Deletion, LibraryMsg};
use crate::text::{self, t};

#[component]
pub fn BackUp() -> impl IntoView {
    let frame = expect_context::<Frame>();
    view! {
        <div class="rows">
            <p>{t!(back_up_about)}</p>
            <Row on_press=frame.sends(LibraryMsg::SaveBackup) label=t!(save_backup) icon=Icon::SAVE />
            <Row on_press=frame.sends(LibraryMsg::CopyBackup) label=t!(copy_backup) icon=Icon::COPY />
            <LinkRow path="replay/#open" label=t!(restore_backup) icon=Icon::OPEN />
            <hr />
            <Row
                on_press=frame.sends(LibraryMsg::Ask(Some(Deletion::Everything)))
                label=t!(delete_everything)
                icon=Icon::DELETE
            />
            <DeletionQuestion deletion=Deletion::Everything />
        </div>
    }
}

/// It is shown while the library is asking about this deletion.
#[component]
pub fn DeletionQuestion(deletion: Deletion) -> impl IntoView {
    let frame = expect_context::<Frame>();
    let question = move || {
        let label = if deletion == Deletion::Everything { t!(delete_for_good) } else { t!(forget) };
        view! {
            <div class="question stack">
                <Sentence words=text::library::question(deletion) />
                <div class="choices">
                    <Button on_press=frame.sends(LibraryMsg::Ask(None)) label=t!(keep_them) />
                    <Button on_press=frame.sends(LibraryMsg::Delete(deletion)) label class="danger" />
                </div>
            </div>
        }
    };
    view! { <div aria-live="polite">{move || (frame.question.get() == Some(deletion)).then(question)}</div> }
        .into_any()
}
