use engine::Board;
use leptos::prelude::*;

use super::chart::{Chart, outline, ticks};
use super::player::{Player, still};
use super::review::{Moment, Report, Review, Reviewer};
use crate::announce;
use crate::browser;
use crate::coach::worker;
use crate::components::{Button, Sentence};
use crate::input::keys::Reading;
use crate::reactive::{Text, text};
use crate::words::grouped;

/// The coach's review: its progress, then its chart and the moves that it picked.
#[component]
pub fn ReviewPanel(player: Player, reviewer: Reviewer) -> impl IntoView {
    let review = reviewer.review;
    let busy = move |part: fn(&'static str, &str) -> String| {
        text(move || {
            if let Review::Busy(task, percent) = &*review.read() {
                part(task, percent)
            } else {
                String::new()
            }
        })
    };
    let (progress, percent) =
        (busy(|task, percent| format!("{task}: {percent}%")), busy(|_, percent| percent.into()));
    // The button goes away when pressed, so the focus needs somewhere to go.
    let cancel = move || {
        reviewer.cancel();
        browser::focus_board();
    };
    let outcome = move || match review.get() {
        Review::Idle | Review::Busy(..) => ().into_any(),
        Review::Failed => view! {
            <p role="alert">{worker::FAILED}</p>
            <Button name="Retry" press=move || reviewer.begin() />
        }
        .into_any(),
        Review::Done(report) => view! { <Findings player report /> }.into_any(),
    };
    view! {
        <section id="review" tabindex="-1" aria-labelledby="review-title" class:idle=move || matches!(*review.read(), Review::Idle)>
            <h2 id="review-title">"The coach’s review"</h2>
            <div class="busy" hidden=move || progress.read().is_empty()>
                <Sentence class="note" words=progress />
                <progress max="100" aria-label="Review progress" value=percent></progress>
                <Button name="Cancel" press=cancel />
            </div>
            {outcome}
        </section>
    }
}

#[component]
fn Findings(player: Player, report: Report) -> impl IntoView {
    let area = outline(&report.prospects);
    let marks =
        ticks(report.moments.iter().map(|moment| moment.at), report.prospects.len().saturating_sub(1));
    view! {
        <p>{report.summary()}</p>
        <figure>
            <Chart player name="How the run’s prospects rose and fell" area=Text::new(area) marks=Text::new(marks) />
            <figcaption>"The run’s prospects, move by move: higher is better. A dashed line marks each move that the coach picked out."</figcaption>
        </figure>
        <ol class="moments">
            {report.moments.into_iter().map(|moment| view! { <MomentCard player moment /> }).collect_view()}
        </ol>
    }
}

#[component]
fn MomentCard(player: Player, moment: Moment) -> impl IntoView {
    let Moment { at, better, reason } = moment;
    let recording = player.recording.get_untracked()?;
    let played = recording.turn(at + 1)?.slide.direction.name();
    // A mistake shows the choice as it stood, and bad luck the tile as it fell.
    let shown = at + usize::from(better.is_none());
    let scene = still(&recording, shown);
    let (kind, moves) = match better {
        Some(better) => ("Mistake", format!("You played {played}. Better was {}.", better.name())),
        None => ("Bad luck", format!("You played {played}, which was no mistake.")),
    };
    let show = move || {
        player.jump(shown);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        browser::focus_board();
    };
    Some(view! {
        <li>
            <Miniature board=scene.board name=announce::reading(Reading::Board, &scene) />
            <div>
                <h3>{format!("{kind} at move {}", grouped(at as u32 + 1))}</h3>
                <p><b>{moves}</b>" "{reason}</p>
                <div class="choices">
                    <Button name="Play from here" press=move || player.play_from(at) />
                    <Button name="Show" press=show />
                </div>
            </div>
        </li>
    })
}

#[component]
fn Miniature(board: Board, name: String) -> impl IntoView {
    let cell = |cell| view! { <i class=board[cell].map(|tile| format!("v{tile}"))></i> };
    view! {
        <div class="miniature" role="img" aria-label=name>
            {engine::Cell::all().map(cell).collect_view()}
        </div>
    }
}
