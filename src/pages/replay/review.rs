use coach::Moment;
use coach::protocol::Findings;
use leptos::html::Section;
use leptos::prelude::*;

use super::action::Action;
use super::chart::{Chart, outline, ticks};
use crate::components::{Miniature, Sentence};
use crate::model::replay::{Msg, Review};
use crate::store::ReplayStore;
use crate::text;

/// The coach's review: its progress, then its chart and the moves that it picked.
#[component]
pub fn ReviewPanel() -> impl IntoView {
    let store = expect_context::<ReplayStore>();
    let percent = Memo::new(move |_| match *store.review.read() {
        Review::Loading(percent) | Review::Working(percent) => Some(percent),
        _ => None,
    });
    let busy = Memo::new(move |_| percent.get().is_some());
    let panel = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(panel) = panel.get().filter(|_| busy.get()) {
            _ = panel.focus();
            panel.scroll_into_view();
        }
    });
    let outcome = move || match store.review.get() {
        Review::NotAsked | Review::Loading(_) | Review::Working(_) => ().into_any(),
        Review::Failed => view! {
            <p role="alert">{text::COACH_FAILED}</p>
            <Action msg=Msg::Review label="Retry" />
        }
        .into_any(),
        Review::Done(findings) => view! { <Results findings /> }.into_any(),
    };
    view! {
        <section
            node_ref=panel
            id="review"
            tabindex="-1"
            aria-labelledby="review-title"
            hidden=move || *store.review.read() == Review::NotAsked
        >
            <h2 id="review-title">"The coach’s review"</h2>
            <Show when=move || busy.get()>
                <div class="busy">
                    <Sentence words=store.select(|state| text::replay::progress(&state.review)) />
                    <progress max="100" aria-label="Review progress" value=percent></progress>
                    <Action msg=Msg::CancelReview label="Cancel" />
                </div>
            </Show>
            {outcome}
        </section>
    }
}

#[component]
fn Results(findings: Findings) -> impl IntoView {
    let Findings { report, summary } = findings;
    let area = outline(&report.prospects);
    let marks =
        ticks(report.moments.iter().map(|moment| moment.at), report.prospects.len().saturating_sub(1));
    view! {
        <div class="lesson">
            {summary.accuracy.map(|percent| view! {
                <p class="accuracy"><b><span data-testid="accuracy">{percent}</span>"%"</b>" accuracy"</p>
            })}
            <div data-testid="habit">
                <h3>{summary.lesson.title()}</h3>
                <p>{summary.lesson.to_string()}</p>
            </div>
        </div>
        {(summary.stages.len() > 1).then(|| view! { <p>{text::replay::stages(&summary.stages)}</p> })}
        <p>{text::replay::counts(&summary, report.moments.len())}</p>
        <figure>
            <Chart label="How the run’s prospects rose and fell" area marks />
            <figcaption>"A steady player’s chance of the next big tile, move by move. A dashed line marks each move that the coach picked out."</figcaption>
        </figure>
        <ol class="moments">
            {report.moments.into_iter().map(|moment| view! { <MomentCard moment /> }).collect_view()}
        </ol>
    }
}

#[component]
fn MomentCard(moment: Moment) -> impl IntoView {
    let recording = expect_context::<ReplayStore>().recording.get_untracked()?;
    let played = recording.turn(moment.at + 1)?.slide.direction;
    // A mistake shows the choice as it stood, and bad luck the tile as it fell.
    let shown = moment.at + usize::from(moment.better.is_none());
    Some(view! {
        <li>
            <Miniature board=recording.at(shown).board />
            <div>
                <h3>{text::replay::moment_heading(&moment)}</h3>
                <p><b>{text::replay::moment_verdict(&moment, played)}</b>" "{moment.reason.clone()}</p>
                <div class="choices">
                    <Action msg=Msg::PlayFrom(moment.at) label="Play from here" />
                    <Action msg=Msg::ShowMoment(shown) label="Show" />
                </div>
            </div>
        </li>
    })
}
