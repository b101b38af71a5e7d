use leptos::prelude::*;

use crate::browser::page;
use crate::components::Button;
use crate::text::t;

#[component]
pub fn Install() -> impl IntoView {
    // Only some browsers let a page offer to install itself. `src/scripts/loader.js` holds their offer.
    let offer = page::can_install().then(|| {
        let on_press = Callback::new(|()| page::tell_loader("install-app"));
        view! { <Button on_press label=t!(install_now) class="primary" /> }
    });
    view! {
        <div class="rows">
            <p>{t!(install_about)}</p>
            {offer}
            <h3>{t!(install_on_iphone)}</h3>
            <ol>
                <li>{t!(install_step_share)}</li>
                <li>{t!(install_step_add)}</li>
                <li>{t!(install_step_move)}</li>
            </ol>
            <h3>{t!(install_elsewhere)}</h3>
            <p>{t!(install_by_menu)}</p>
        </div>
    }
}
