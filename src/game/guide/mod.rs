//! The guide. It is rendered to HTML when the site is built, and is no part of any wasm.

mod about;
mod example;
mod faq;
mod how_to_play;
mod keys;
mod tips;

use engine::Direction;
use leptos::prelude::*;

use crate::components::Icon;
use crate::text::t;

/// A section's anchor, title and contents.
type Section = (&'static str, String, AnyView);

fn sections() -> [Section; 8] {
    [
        ("about", t!(about_heading), about::About().into_any()),
        ("how-to-play", t!(how_to_play), how_to_play::HowToPlay().into_any()),
        ("tips", t!(tips_heading), tips::Tips().into_any()),
        ("controls", t!(controls_heading), keys::TouchAndKeys().into_any()),
        ("progress", t!(progress_heading), about::Progress().into_any()),
        ("share", t!(keep_heading), about::KeepAndShare().into_any()),
        ("coach", t!(coach_heading), about::Coach().into_any()),
        ("faq", t!(faq_heading), faq::Faq().into_any()),
    ]
}

#[component]
pub fn Guide() -> impl IntoView {
    let sections = sections();
    let link = |(id, title, _): &Section| {
        view! {
            <a class="button" href=format!("#{id}")>
                {title.clone()}
            </a>
        }
    };
    let links = sections.iter().map(link).collect_view();
    let section = |(id, title, contents): Section| {
        view! {
            <section id=id>
                <h2>{title}</h2>
                {contents}
            </section>
        }
    };
    view! {
        <nav class="cluster" aria-label=t!(guide_contents)>
            {links}
        </nav>
        <div>
            <p class="way-back">
                <a class="button quiet" href="#game">
                    {Icon::arrow(Direction::Up).view()}
                    {t!(guide_way_back)}
                </a>
            </p>
            {sections.map(section).collect_view()}
        </div>
    }
}
