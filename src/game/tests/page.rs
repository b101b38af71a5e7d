//! A page in a tab, with just enough of a browser to answer its effects.

use coach::protocol::{Answer, Reply};
use engine::{Direction, Seed};
use saved::Run;

use crate::game::model::{self, Arrival, Command, Effect, GameState, Msg, Way};
use crate::library::tests::{FakeTab, SharedDevice};
use crate::library::{Games, LibraryMsg, Query, Request};
use crate::model::Model;
use crate::model::coach::CoachMsg;

#[derive(Clone, Default)]
pub struct HistoryEntry {
    fragment: String,
    pub state: Option<String>,
}

pub struct Page {
    pub state: GameState,
    pub tab: FakeTab,
    pub history: Vec<HistoryEntry>,
    pub place: usize,
    /// Whether writes wait for `settle` before they reach the device.
    pub is_slow: bool,
}

impl Page {
    pub fn open(fragment: &str) -> Self {
        Self::on(&SharedDevice::default(), fragment)
    }

    pub fn on(device: &SharedDevice, fragment: &str) -> Self {
        let history = vec![HistoryEntry { fragment: fragment.into(), state: None }];
        let mut page =
            Self { state: GameState::default(), tab: FakeTab::on(device), history, place: 0, is_slow: false };
        page.load(Way::Fresh);
        page
    }

    pub fn remembering() -> Self {
        let mut page = Self::open("");
        page.send(LibraryMsg::ToggleRemember);
        page
    }

    /// Opens the plain address in another tab of this browser.
    pub fn new_tab(&self) -> Self {
        Self::on(&self.tab.device, "")
    }

    /// Returns the effects that it does not answer itself.
    pub fn send(&mut self, msg: impl Into<Msg>) -> Vec<Effect> {
        let rest = self.dispatch(msg.into());
        if !self.is_slow {
            self.settle();
        }
        rest
    }

    fn dispatch(&mut self, msg: Msg) -> Vec<Effect> {
        let mut rest = Vec::new();
        for effect in self.state.update(msg) {
            let entry = &mut self.history[self.place];
            match effect {
                Effect::DrawSeed => rest.extend(self.dispatch(Msg::SeedDrawn(Seed(self.tab.draw())))),
                Effect::Library(request) => {
                    self.tab.begin(request).into_iter().for_each(|msg| _ = self.dispatch(msg.into()))
                }
                Effect::MarkHistory(id) => entry.state = Some(id.fragment()),
                Effect::SetAddress(fragment) => entry.fragment = fragment,
                Effect::ClearAddress => entry.fragment.clear(),
                _ => rest.push(effect),
            }
        }
        rest
    }

    pub fn settle(&mut self) {
        while let Some(messages) = self.tab.finish_next() {
            messages.into_iter().for_each(|msg| _ = self.dispatch(msg.into()));
        }
    }

    fn read(&mut self, query: Query) {
        self.tab.begin(Request::Read(query));
        self.settle();
    }

    /// The player turns to this tab again.
    pub fn show(&mut self) {
        self.tab.refresh().into_iter().for_each(|msg| _ = self.dispatch(msg.into()));
        self.settle();
    }

    pub fn pass_days(&mut self, days: i32) {
        self.tab.device.borrow_mut().days += days;
        self.show();
    }

    pub fn press(&mut self, command: Command) -> Vec<Effect> {
        self.send(Msg::Command(command))
    }

    /// Makes that many moves, or as many as there are.
    pub fn play(&mut self, moves: u32) -> Run {
        for turn in 0..moves as usize {
            let open: Vec<Direction> = self.state.snapshot().board.open_directions().collect();
            if !open.is_empty() {
                self.press(Command::Move(open[turn % open.len()]));
            }
        }
        self.run()
    }

    /// Answers the open question with a remark.
    pub fn hear_remark(&mut self, is_mistake: bool) {
        let answer =
            Reply::Answer(self.state.question.unwrap(), Answer::Remark(Some("Noted.".into()), is_mistake));
        self.send(Msg::Coach(CoachMsg::Reply(answer)));
    }

    /// Has Autoplay make one move, and stops it.
    pub fn autoplay(&mut self, direction: Direction) {
        self.press(Command::ToggleAutoplay);
        let answer = Reply::Answer(self.state.question.unwrap(), Answer::Move(Some(direction)));
        self.send(Msg::Coach(CoachMsg::Reply(answer)));
        self.send(Msg::LeavingForReview);
    }

    /// Follows a link that stays in the page.
    pub fn follow(&mut self, fragment: &str) {
        self.push(fragment);
        self.arrive(Way::Within);
    }

    /// Leaves the page, and comes back by a link.
    pub fn come_back_by(&mut self, fragment: &str) {
        self.push(fragment);
        self.load(Way::Fresh);
    }

    /// Goes Back or Forward to that entry. The browser may keep the page, or load it again.
    pub fn go_to(&mut self, place: usize, loads: bool) {
        self.place = place;
        if loads { self.load(Way::Return) } else { self.arrive(Way::Within) }
    }

    pub fn reload(&mut self) {
        self.load(Way::Reload);
    }

    /// The tab is reloaded after a crash, which loses the state of its history entry.
    pub fn crash(&mut self) {
        self.history[self.place].state = None;
        self.reload();
    }

    pub fn fragment(&self) -> &str {
        &self.history[self.place].fragment
    }

    pub fn run(&self) -> Run {
        self.state.playing.run().clone()
    }

    pub fn moves(&self) -> u32 {
        self.state.snapshot().tally.moves
    }

    pub fn best(&self) -> u32 {
        self.state.library.games.best()
    }

    /// Returns what Your games would find in this tab.
    pub fn games(&self) -> Games {
        self.tab.clone().load(Query::Everything).games
    }

    /// How many moves each of the other listed games shows, oldest first.
    pub fn kept(&self) -> Vec<u32> {
        self.games()
            .listed()
            .filter(|game| game.id != self.state.playing.id())
            .map(|game| game.tally.moves)
            .collect()
    }

    pub fn offers_back(&self) -> bool {
        self.state.offered().is_some()
    }

    fn push(&mut self, fragment: &str) {
        self.place += 1;
        self.history.truncate(self.place);
        self.history.push(HistoryEntry { fragment: fragment.into(), state: None });
    }

    fn arrival(&self, way: Way) -> Arrival {
        let HistoryEntry { fragment, state } = self.history[self.place].clone();
        Arrival { way, fragment, entry: state, seed: Seed(self.tab.draw()) }
    }

    pub fn arrive(&mut self, way: Way) {
        let arrival = self.arrival(way);
        self.read(model::query(&arrival));
        self.send(Msg::Arrived(arrival));
    }

    fn load(&mut self, way: Way) {
        let arrival = self.arrival(way);
        self.state = GameState::new(self.tab.load(model::query(&arrival)), false, false);
        self.send(Msg::Arrived(arrival));
    }
}

/// The link to a friend's game of that many moves.
pub fn link(seed: u64, moves: u32) -> String {
    saved::Address::Run(Page::open(&format!("#seed={seed}")).play(moves)).to_string()
}
