//! The game page's effects, and the browser's events that it listens to.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::model::{self, Arrival, Effect, GameStore, Msg, Way};
use super::speaker::Speaker;
use super::text;
use crate::browser::wake_lock::WakeLock;
use crate::browser::worker::CoachWorker;
use crate::browser::{address, entropy, files, page, share};
use crate::input::{BoardFocus, on_window};
use crate::library::{Connection, REVIEWED, Request};

/// Returns how the page was reached when it loaded.
pub fn first_arrival() -> Arrival {
    let way = match &*page::arrival() {
        "reload" => Way::Reload,
        "return" => Way::Return,
        _ => Way::Fresh,
    };
    Arrival {
        way,
        fragment: address::first_fragment(),
        entry: address::state().as_string(),
        seed: entropy::first_seed(),
    }
}

/// Tells the game that the page has loaded, and then reports each change of address or visibility.
pub fn connect(store: GameStore, focus: BoardFocus, library: Connection) {
    let send = move |msg: Msg| store.dispatch(msg);
    let runner = GameEffects::new(send, focus, library.clone());
    store.run_effects_with(move |effect| runner.run(effect));
    send(Msg::HasReview(library.note(REVIEWED).is_some()));
    send(Msg::Arrived(first_arrival()));
    // Unlike `hashchange`, this also comes between two history entries with the same address.
    on_window(ev::popstate, move |_| arrive(Way::Within, store, &library));
    on_window(ev::visibilitychange, move |_| {
        if !document().hidden() {
            send(Msg::Shown);
        }
    });
}

pub fn revive(store: GameStore, library: &Connection) {
    store.dispatch(Msg::HasReview(library.note(REVIEWED).is_some()));
    arrive(Way::Return, store, library);
}

fn arrive(way: Way, store: GameStore, library: &Connection) {
    let (fragment, entry) = (address::fragment(), address::state().as_string());
    let arrival = Arrival { way, fragment, entry, seed: entropy::fresh_seed() };
    library.run(Request::Read(model::query(&arrival)));
    library.then(move || store.dispatch(Msg::Arrived(arrival)));
}

struct GameEffects {
    send: Rc<dyn Fn(Msg)>,
    focus: BoardFocus,
    library: Connection,
    /// Dropping the timer cancels it.
    timer: Cell<Option<Timeout>>,
    coach: CoachWorker<()>,
    wake_lock: WakeLock,
    speaker: Speaker,
}

impl GameEffects {
    fn new(send: impl Fn(Msg) + Copy + 'static, focus: BoardFocus, library: Connection) -> Self {
        Self {
            send: Rc::new(send),
            focus,
            library,
            timer: Cell::new(None),
            coach: CoachWorker::new(move |msg| send(Msg::Coach(msg))),
            wake_lock: WakeLock::default(),
            speaker: Speaker::default(),
        }
    }

    fn run(&self, effect: Effect) {
        let send = Rc::clone(&self.send);
        match effect {
            Effect::DrawSeed => send(Msg::SeedDrawn(entropy::fresh_seed())),
            Effect::Library(request) => self.library.run(request),
            Effect::MarkHistory(id) => address::replace(&id.fragment().into(), None),
            Effect::SetAddress(fragment) => address::replace(&address::state(), Some(&fragment)),
            Effect::ClearAddress if model::names_game(&address::fragment()) => address::clear_fragment(),
            Effect::ClearAddress => {}
            Effect::ForgetReview => self.library.set_note(REVIEWED, None),
            Effect::Copy(kind, fragment) => spawn_local(async move {
                let link = address::game_url() + &fragment;
                send(if share::copy(&link).await {
                    Msg::Copied(kind, link.len())
                } else {
                    Msg::CopyRefused(link)
                });
            }),
            Effect::Share(shared, fragment) => spawn_local(async move {
                let (card, link) = (text::share_card(&shared), address::game_url() + &fragment);
                if !share::open_sheet(&card, &link).await {
                    let copied = share::copy(&format!("{card}\n{link}")).await;
                    send(if copied { Msg::ResultCopied } else { Msg::CopyRefused(link) });
                }
            }),
            Effect::PlaySound(sound) => self.speaker.play(sound.tones()),
            Effect::SaveFile(score, fragment) => {
                if save(score, &fragment).is_some() {
                    send(Msg::FileSaved);
                }
            }
            Effect::StartTimer(milliseconds) => {
                self.timer.set(Some(Timeout::new(milliseconds, move || send(Msg::AutoplayIsDue))));
            }
            Effect::StopTimer => self.timer.set(None),
            Effect::KeepAwake(awake) => self.wake_lock.set(awake),
            Effect::Coach(effect) => self.coach.run(effect),
            Effect::FetchCoach => page::tell_loader("coach-wanted"),
            Effect::FocusBoard => self.focus.give_back_soon(),
            Effect::RevealBoard if self.focus.is_board_in_view() => {}
            Effect::RevealBoard | Effect::ScrollToTop => page::scroll_to_top(),
        }
    }
}

/// The file holds the link, which unlike a Verse replay keeps the seed and the undo history.
fn save(score: u32, fragment: &str) -> Option<()> {
    files::download(
        &crate::text::file_name(score, "txt"),
        files::TEXT,
        format!("{}{fragment}\n", address::game_url()).as_bytes(),
    )
}
