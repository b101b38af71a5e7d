//! The game page's effects, and the browser's events that it listens to.

use std::cell::Cell;
use std::rc::Rc;

use engine::Seed;
use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::model::{Arrival, Effect, GameStore, Msg, Startup};
use super::speaker::Speaker;
use super::text;
use crate::browser::wake_lock::WakeLock;
use crate::browser::worker::CoachWorker;
use crate::browser::{address, entropy, files, page, share};
use crate::input::{BoardFocus, on_window};
use crate::library::records::{List, PastResult, focus_line, read_focus};
use crate::library::visit::RunId;
use crate::library::{lists, storage};

/// Tells the game that the page has loaded, and then reports each change of address or visibility.
pub fn connect(store: GameStore, focus: BoardFocus) {
    let send = move |msg: Msg| store.dispatch(msg);
    let runner = GameEffects::new(send, focus);
    store.run_effects_with(move |effect| runner.run(effect));
    lists::share();
    read_review(send);
    send(Msg::Today(entropy::today()));
    send(Msg::Started(Box::new(Startup {
        arrival: arrival(address::first_fragment(), entropy::first_seed()),
        first_id: RunId(entropy::fresh_seed().0 as u32),
        stored: storage::load_visit(),
        remembered: storage::load_remembered(),
        has_tab_storage: storage::has_tab_storage(),
        has_lost_state: page::has_lost_state(),
    })));
    // Unlike `hashchange`, this also comes between two history entries with the same address.
    on_window(ev::popstate, move |_| {
        send(Msg::HistoryChanged(arrival(address::fragment(), entropy::fresh_seed())))
    });
    on_window(ev::storage, move |_| lists::share());
    on_window(ev::pagehide, move |_| send(Msg::Hidden));
    on_window(ev::visibilitychange, move |_| {
        send(Msg::Today(entropy::today()));
        send(if document().hidden() { Msg::Hidden } else { Msg::Shown })
    });
}

pub fn revive(store: GameStore) {
    store.dispatch(Msg::Revived(storage::load_visit()));
    read_review(|msg| store.dispatch(msg));
}

fn read_review(send: impl Fn(Msg)) {
    send(Msg::HasReview(storage::has_review()));
    send(Msg::Focus(read_focus(&lists::load(List::Focus))));
}

fn arrival(fragment: String, seed: Seed) -> Arrival {
    Arrival { fragment, entry: address::state().as_string(), seed }
}

struct GameEffects {
    send: Rc<dyn Fn(Msg)>,
    focus: BoardFocus,
    /// There is one of each kind. Dropping a timer cancels it.
    timers: [Cell<Option<Timeout>>; 2],
    coach: CoachWorker<()>,
    wake_lock: WakeLock,
    speaker: Speaker,
}

impl GameEffects {
    fn new(send: impl Fn(Msg) + Copy + 'static, focus: BoardFocus) -> Self {
        Self {
            send: Rc::new(send),
            focus,
            timers: Default::default(),
            coach: CoachWorker::new(move |msg| send(Msg::Coach(msg))),
            wake_lock: WakeLock::default(),
            speaker: Speaker::default(),
        }
    }

    fn run(&self, effect: Effect) {
        let send = Rc::clone(&self.send);
        match effect {
            Effect::DrawSeed => send(Msg::SeedDrawn(entropy::fresh_seed())),
            Effect::ReadDate => send(Msg::DateRead(entropy::today())),
            Effect::MarkHistory(line) => address::replace(&line.into(), None),
            Effect::SetAddress(fragment) => address::replace(&address::state(), Some(&fragment)),
            Effect::ClearAddress => address::clear_run(),
            Effect::SaveVisit(text) => storage::save_visit(&text),
            Effect::SaveChoice(choice) => storage::save_choice(choice),
            Effect::ReadDevice => send(Msg::DeviceRead(storage::load_remembered())),
            Effect::WriteDevice(text) => {
                send(Msg::DeviceWritten(storage::save_remembered(&text).then_some(text)))
            }
            Effect::ForgetDevice => {
                storage::forget_remembered();
                lists::forget();
            }
            Effect::ShareRecords => lists::share(),
            Effect::RecordResult(result) => {
                lists::add(List::Results, &PastResult { date: entropy::local_date(), ..result }.line());
            }
            Effect::ForgetFocus => lists::add(List::Focus, &focus_line(None)),
            Effect::ForgetReview => storage::forget_review(),
            Effect::AskToKeepStorage => storage::ask_to_keep(),
            Effect::Copy(kind, fragment) => spawn_local(async move {
                let link = address::game_url() + &fragment;
                send(if share::copy(&link).await {
                    Msg::Copied(kind, link.len())
                } else {
                    Msg::CopyRefused(link)
                });
            }),
            Effect::ShareResult(result, fragment) => spawn_local(async move {
                let (card, link) = (text::share_card(&result), address::game_url() + &fragment);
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
    files::download(
        &crate::text::file_name(score, "txt"),
        format!("{}{fragment}\n", address::game_url()).as_bytes(),
    )
}
