//! A page in a tab, with just enough of a browser to answer its effects.

use std::cell::RefCell;
use std::rc::Rc;

use coach::protocol::{Answer, Reply};
use engine::{Direction, Seed};
use saved::Run;

use crate::game::model::{Arrival, Command, Effect, GameState, Msg, Startup};
use crate::library::preferences::Preferences;
use crate::library::visit::{RunId, StoredVisit};
use crate::model::Model;
use crate::model::coach::CoachMsg;

/// What the tabs of one browser share.
#[derive(Default)]
pub struct Device {
    pub preferences: Preferences,
    pub remembered: Option<String>,
    pub is_full: bool,
    pub is_installed: bool,
    pub blocks_tab_storage: bool,
    draws: u32,
}

pub type SharedDevice = Rc<RefCell<Device>>;

#[derive(Clone, Default)]
pub struct HistoryEntry {
    fragment: String,
    state: Option<String>,
}

pub struct Page {
    pub state: GameState,
    pub device: SharedDevice,
    pub tab_storage: StoredVisit,
    pub history: Vec<HistoryEntry>,
    pub place: usize,
}

impl Page {
    pub fn open(fragment: &str) -> Self {
        Self::on(&SharedDevice::default(), fragment, StoredVisit::default())
    }

    pub fn with_storage(visit: &str) -> Self {
        Self::on(
            &SharedDevice::default(),
            "",
            StoredVisit { visit: Some(visit.into()), ..StoredVisit::default() },
        )
    }

    pub fn on(device: &SharedDevice, fragment: &str, tab_storage: StoredVisit) -> Self {
        let history = vec![HistoryEntry { fragment: fragment.into(), state: None }];
        let mut page =
            Self { state: GameState::default(), device: device.clone(), tab_storage, history, place: 0 };
        page.load();
        page
    }

    /// Opens the plain address in another tab of this browser.
    pub fn new_tab(&self) -> Self {
        Self::on(&self.device, "", StoredVisit::default())
    }

    /// Returns the effects that it does not answer itself.
    pub fn send(&mut self, msg: Msg) -> Vec<Effect> {
        let mut rest = Vec::new();
        for effect in self.state.update(msg) {
            if let Some(answer) = self.carry_out(effect, &mut rest) {
                rest.extend(self.send(answer));
            }
        }
        rest
    }

    fn carry_out(&mut self, effect: Effect, rest: &mut Vec<Effect>) -> Option<Msg> {
        let (mut device, entry) = (self.device.borrow_mut(), &mut self.history[self.place]);
        match effect {
            Effect::DrawSeed => return Some(Msg::SeedDrawn(Seed(device.draw().into()))),
            Effect::ReadDevice => return Some(Msg::DeviceRead(device.remembered.clone())),
            Effect::WriteDevice(_) if device.is_full => return Some(Msg::DeviceWritten(None)),
            Effect::WriteDevice(text) => {
                device.remembered = Some(text.clone());
                return Some(Msg::DeviceWritten(Some(text)));
            }
            Effect::ForgetDevice => device.remembered = None,
            Effect::SaveChoice(_) if device.is_full => {}
            Effect::SaveChoice(choice) => device.preferences = device.preferences.with(choice),
            Effect::SaveVisit(text) => {
                let visit = Some(text).filter(|_| !device.blocks_tab_storage);
                self.tab_storage = StoredVisit { visit, ..StoredVisit::default() };
            }
            Effect::MarkHistory(line) => entry.state = Some(line),
            Effect::SetAddress(fragment) => entry.fragment = fragment,
            Effect::ClearAddress => entry.fragment.clear(),
            _ => rest.push(effect),
        }
        None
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

    /// Follows a link that stays in the page.
    pub fn follow(&mut self, fragment: &str) {
        self.push(fragment);
        self.send(Msg::HistoryChanged(self.arrival()));
    }

    /// Leaves the page, and comes back by a link.
    pub fn come_back_by(&mut self, fragment: &str) {
        self.save();
        self.push(fragment);
        self.load();
    }

    /// Goes Back or Forward to that entry. The browser may keep the page, or load it again.
    pub fn go_to(&mut self, place: usize, loads: bool) {
        if loads {
            // A page that is being left can no longer change its history entry.
            let history = self.history.clone();
            self.save();
            (self.history, self.place) = (history, place);
            self.load();
        } else {
            self.place = place;
            self.send(Msg::HistoryChanged(self.arrival()));
        }
    }

    pub fn reload(&mut self) {
        self.go_to(self.place, true);
    }

    /// Hides the page, as happens before it closes.
    pub fn save(&mut self) {
        self.send(Msg::Hidden);
    }

    /// Tells the page of the preferences that any tab has stored.
    pub fn read_preferences(&mut self) {
        let preferences = self.device.borrow().preferences;
        self.send(Msg::PreferencesRead(preferences));
    }

    pub fn fragment(&self) -> &str {
        &self.history[self.place].fragment
    }

    pub fn run(&self) -> Run {
        self.state.visit.run().clone()
    }

    pub fn moves(&self) -> u32 {
        self.state.snapshot().tally.moves
    }

    /// How many moves each kept run shows, oldest first.
    pub fn kept(&self) -> Vec<u32> {
        self.state.visit.kept().map(|game| game.tally().moves).collect()
    }

    pub fn offers_back(&self) -> bool {
        self.state.visit.offer().is_some()
    }

    fn push(&mut self, fragment: &str) {
        self.place += 1;
        self.history.truncate(self.place);
        self.history.push(HistoryEntry { fragment: fragment.into(), state: None });
    }

    fn arrival(&self) -> Arrival {
        let HistoryEntry { fragment, state } = self.history[self.place].clone();
        Arrival { fragment, entry: state, seed: Seed(self.device.borrow_mut().draw().into()) }
    }

    fn load(&mut self) {
        let arrival = self.arrival();
        let mut device = self.device.borrow_mut();
        let (remembered, mut stored) = (device.remembered.clone(), self.tab_storage.clone());
        stored.visit = stored.visit.or(remembered.clone());
        self.state = GameState::new(device.preferences, false, device.is_installed);
        let (first_id, has_tab_storage) = (RunId(device.draw()), !device.blocks_tab_storage);
        drop(device);
        self.send(Msg::Started(Box::new(Startup {
            arrival,
            first_id,
            stored,
            remembered,
            has_tab_storage,
            has_lost_state: false,
        })));
    }
}

impl Device {
    /// Stands in for the browser's entropy.
    fn draw(&mut self) -> u32 {
        self.draws += 1000;
        self.draws
    }
}

/// The link to a friend's run of that many moves.
pub fn link(seed: u64, moves: u32) -> String {
    saved::Address::Run(Page::open(&format!("#seed={seed}")).play(moves)).to_string()
}
