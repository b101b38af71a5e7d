//! The guide. It is rendered to HTML when the site is built, and is no part of any wasm.

mod about;
mod beyond;
mod controls;
mod example;
mod faq;
mod how_to_play;
mod tips;

use leptos::prelude::*;

/// A section's anchor, title and contents.
type Section = (&'static str, &'static str, fn() -> AnyView);

const SECTIONS: [Section; 8] = [
    ("about", "About", || about::About().into_any()),
    ("how-to-play", "How to play", || how_to_play::HowToPlay().into_any()),
    ("tips", "Tips", || tips::Tips().into_any()),
    ("controls", "Controls", || controls::Controls().into_any()),
    ("progress", "Levels and progress", || about::Progress().into_any()),
    ("share", "Keep and share a run", || beyond::KeepAndShare().into_any()),
    ("coach", "The coach", || beyond::Coach().into_any()),
    ("faq", "FAQ", || faq::Faq().into_any()),
];

#[component]
pub fn Guide() -> impl IntoView {
    let link = |(id, title, _): Section| view! { <a class="button" href=format!("#{id}")>{title}</a> };
    let section = |(id, title, contents): Section| {
        view! {
            <section id=id>
                <h2>{title}</h2>
                {contents()}
            </section>
        }
    };
    view! {
        <nav aria-label="Guide">{SECTIONS.map(link).collect_view()}</nav>
        <div>
            {SECTIONS.map(section).collect_view()}
            <p class="way-back"><a class="button primary" href="#game">"Back to the game"</a></p>
        </div>
    }
}
