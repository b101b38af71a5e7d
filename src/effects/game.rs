//! The game page's effects, and the browser's events that it listens to.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::speaker::Speaker;
use super::wake_lock::WakeLock;
use super::worker::CoachWorker;
use super::{address, entropy, files, page, share, storage};
use crate::input::{BoardFocus, on_window};
use crate::model::game::{Effect, Msg};
use crate::text;

/// Tells the game that the page has loaded, and then reports each change of address or visibility.
pub fn start(send: impl Fn(Msg) + Copy + 'static) {
    send(Msg::HasReview(storage::has_review()));
    send(Msg::Today(entropy::today()));
    send(Msg::Started {
        fragment: address::first_fragment(),
        seed: entropy::seed_for_new_run(),
        stored: storage::load_visit(),
    });
    on_window(ev::hashchange, move |_| {
        let (fragment, visited) = (address::fragment(), !address::state().is_null());
        send(Msg::AddressChanged { fragment, visited, seed: entropy::fresh_seed() });
    });
    on_window(ev::pageshow, move |event| {
        if event.persisted() {
            send(Msg::Revived(storage::load_visit()));
            send(Msg::HasReview(storage::has_review()));
        }
    });
    on_window(ev::pagehide, move |_| send(Msg::Hidden));
    on_window(ev::visibilitychange, move |_| {
        send(Msg::Today(entropy::today()));
        send(if document().hidden() { Msg::Hidden } else { Msg::Shown })
    });
}

pub struct GameEffects {
    send: Rc<dyn Fn(Msg)>,
    focus: BoardFocus,
    /// There is one of each kind. Dropping a timer cancels it.
    timers: [Cell<Option<Timeout>>; 2],
    coach: CoachWorker<()>,
    wake_lock: WakeLock,
    speaker: Speaker,
}

impl GameEffects {
    pub fn new(send: impl Fn(Msg) + Copy + 'static, focus: BoardFocus) -> Self {
        Self {
            send: Rc::new(send),
            focus,
            timers: Default::default(),
            coach: CoachWorker::new(move |msg| send(Msg::Coach(msg))),
            wake_lock: WakeLock::default(),
            speaker: Speaker::default(),
        }
    }

    pub fn run(&self, effect: Effect) {
        let send = Rc::clone(&self.send);
        match effect {
            Effect::DrawSeed => send(Msg::SeedDrawn(entropy::seed_for_new_run())),
            Effect::ReadDate => send(Msg::DateRead(entropy::today())),
            Effect::MarkAddress => address::replace(&JsValue::TRUE, None),
            Effect::SetAddress(fragment) => address::replace(&JsValue::TRUE, Some(&fragment)),
            Effect::ClearAddress => address::clear_run(),
            Effect::SaveVisit(text) => storage::save_visit(&text),
            Effect::SavePreferences(preferences) => storage::save_preferences(preferences),
            Effect::Copy(kind, fragment) => spawn_local(async move {
                let link = address::game_url() + &fragment;
                send(if share::copy(&link).await {
                    Msg::Copied(kind, link.len())
                } else {
                    Msg::CopyRefused(link)
                });
            }),
            Effect::ShareResult(result, fragment) => spawn_local(async move {
                let (card, link) = (text::game::share_card(&result), address::game_url() + &fragment);
                if !share::open_sheet(&card, &link).await {
                    let copied = share::copy(&format!("{card}\n{link}")).await;
                    send(if copied { Msg::ResultCopied } else { Msg::CopyRefused(link) });
                }
            }),
            Effect::PlaySound(sound) => _ = self.speaker.play(&sound.tones()),
            Effect::SaveFile(score, fragment) => {
                if save(score, &fragment).is_some() {
                    send(Msg::FileSaved);
                }
            }
            Effect::StartTimer(timer, milliseconds) => {
                let timeout = Timeout::new(milliseconds, move || send(Msg::Elapsed(timer)));
                self.timers[timer as usize].set(Some(timeout));
            }
            Effect::StopTimer(timer) => self.timers[timer as usize].set(None),
            Effect::KeepAwake(awake) => self.wake_lock.set(awake),
            Effect::Coach(effect) => self.coach.run(effect),
            Effect::FocusBoard => self.focus.give_back(),
            Effect::RevealBoard if self.focus.is_board_in_view() => {}
            Effect::RevealBoard | Effect::ScrollToTop => page::scroll_to_top(),
        }
    }
}

/// The file holds the link, which unlike a Verse replay keeps the seed and the undo history.
fn save(score: u32, fragment: &str) -> Option<()> {
    files::download(&text::file_name(score, "txt"), format!("{}{fragment}\n", address::game_url()).as_bytes())
}
