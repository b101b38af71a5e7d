//! The guide. It is rendered to HTML when the site is built, and is no part of any wasm.

mod beyond;
mod controls;
mod faq;
mod how_to_play;
mod tips;

use engine::{SIDE, Tile, UNDO_LIMIT};
use leptos::prelude::*;

use self::beyond::{Coach, KeepAndShare};
use self::controls::Controls;
use self::faq::Faq;
use self::how_to_play::HowToPlay;
use self::tips::Tips;
use crate::words::grouped;

fn undo_limit() -> String {
    grouped(UNDO_LIMIT as u32)
}

#[component]
pub fn Guide() -> impl IntoView {
    view! {
        <About />
        <HowToPlay />
        <Controls />
        <Progress />
        <Tips />
        <KeepAndShare />
        <Coach />
        <Faq />
    }
}

#[component]
fn Section(id: &'static str, title: &'static str, children: Children) -> impl IntoView {
    view! {
        <section id=id>
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

#[component]
fn About() -> impl IntoView {
    view! {
        <Section id="about" title="About">
            <p>
                {format!(
                    "2048 is a sliding puzzle on a {SIDE}×{SIDE} board. Push the tiles about, join equal ones, and work your way up to a tile worth {}. It takes a minute to learn and can take weeks to win.",
                    Tile::GOAL,
                )}
            </p>
            <p>"This one runs wholly on your device. It has no account, no adverts and no tracking."</p>
        </Section>
    }
}

#[component]
fn Progress() -> impl IntoView {
    view! {
        <Section id="progress" title="Levels and progress">
            <p>"There is one board, with no levels and no timer. The game gets harder by itself, as large tiles take up room."</p>
            <p>
                <b>"Restart"</b>" deals the same run again, so you can try it another way. "
                <b>"New Game"</b>" deals a different one."
            </p>
            <p>
                "Nothing is kept between visits. "<b>"Best this visit"</b>
                " is your highest score since the page loaded. To come back to a run, copy its link."
            </p>
        </Section>
    }
}
