//! The `<dialog>` that holds whichever menu is open.

use leptos::html::{Dialog, H2};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, MouseEvent};

use super::back_up::BackUp;
use super::install::Install;
use super::settings::Settings;
use super::signals::Frame;
use crate::browser::address;
use crate::components::{Alert, Button, Icon, Sentence};
use crate::input::{closest, is_plain_click};
use crate::library::LibraryMsg;
use crate::model::Menu;
use crate::text::t;

#[component]
pub fn Sheet(
    /// Returns the rows of a menu that is the page's own, such as More.
    own_menu: fn(Menu) -> AnyView,
) -> impl IntoView {
    let frame = expect_context::<Frame>();
    let (dialog, heading) = (NodeRef::<Dialog>::new(), NodeRef::<H2>::new());
    Effect::new(move || {
        let (Some(dialog), is_open) = (dialog.get(), frame.menu.read().is_some()) else { return };
        address::set_menu_open(is_open);
        if !is_open {
            return dialog.close();
        }
        if !dialog.open() {
            _ = dialog.show_modal();
        }
        dialog.set_scroll_top(0);
        // The row that was pressed has gone with its menu.
        _ = heading.get().map(|heading| heading.focus());
    });
    let click = move |event: MouseEvent| {
        let link = closest(&event, "a[href]").filter(|_| is_plain_click(&event));
        if let Some(link) = &link {
            event.prevent_default();
            address::go(&link.unchecked_ref::<HtmlAnchorElement>().href());
        }
        // The contents fill the dialog, so only its backdrop is the dialog itself.
        if link.is_some() || event.target() == event.current_target() {
            frame.show.run(None);
        }
    };
    let title = Memo::new(move |_| frame.menu.get().map(title));
    let rows = move |menu| match menu {
        Menu::Settings => Settings().into_any(),
        Menu::BackUp => BackUp().into_any(),
        Menu::Install => Install().into_any(),
        Menu::More | Menu::Share | Menu::Today => own_menu(menu),
    };
    let contents = move || {
        view! {
            <div>
                <div class="title">
                    <h2 node_ref=heading tabindex="-1" prop:textContent=move || title.get()></h2>
                    <Button
                        on_press=frame.shows(None)
                        label=t!(close)
                        icon=Icon::CLOSE
                        class="quiet wordless"
                    />
                </div>
                <StorageFault in_sheet=true />
                {move || frame.menu.get().map(rows)}
                // The page's own status line is out of a screen reader's reach while a menu is open.
                <div class="receipt" aria-live="polite">
                    <Sentence words=frame.receipt />
                </div>
            </div>
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class="sheet"
            aria-label=title
            on:click=click
            on:close=move |_| {
                if dialog.get_untracked().is_some_and(|dialog| !dialog.open())
                    && frame.menu.get_untracked().is_some()
                {
                    frame.show.run(None);
                }
            }
        >
            <Show when=move || frame.menu.read().is_some()>{contents()}</Show>
        </dialog>
    }
    .into_any()
}

fn title(menu: Menu) -> String {
    match menu {
        Menu::More => t!(more),
        Menu::Share => t!(share),
        Menu::Today => t!(today),
        Menu::Settings => t!(settings),
        Menu::BackUp => t!(back_up),
        Menu::Install => t!(install),
    }
}

/// Says that something could not be saved or read: in the menu while one is open, and otherwise in the page.
#[component]
pub fn StorageFault(#[prop(optional)] in_sheet: bool) -> impl IntoView {
    let frame = expect_context::<Frame>();
    let fault = Memo::new(move |_| frame.fault.get().filter(|_| frame.menu.read().is_some() == in_sheet));
    move || {
        let words = fault.get()?;
        Some(view! { <Alert words on_dismiss=frame.sends(LibraryMsg::DismissFault) /> })
    }
}
