//! A page in a tab, with just enough of a browser to answer its effects.

use coach::protocol::{Answer, Reply};
use engine::{Direction, Seed};
use saved::Run;

use crate::model::Model;
use crate::model::coach::CoachMsg;
use crate::model::game::{Command, Effect, GameState, Msg};
use crate::model::visit::StoredVisit;

pub struct Page {
    pub state: GameState,
    pub fragment: String,
    seeds: u64,
}

impl Page {
    pub fn open(fragment: &str) -> Self {
        Self::with_storage(fragment, StoredVisit::default(), 1000)
    }

    pub fn with_storage(fragment: &str, stored: StoredVisit, seeds: u64) -> Self {
        let mut page = Self { state: GameState::default(), fragment: fragment.into(), seeds };
        let seed = page.seed();
        page.send(Msg::Started { fragment: fragment.into(), seed, stored });
        page
    }

    /// Returns the effects that it does not answer itself.
    pub fn send(&mut self, msg: Msg) -> Vec<Effect> {
        let mut rest = Vec::new();
        for effect in self.state.update(msg) {
            match effect {
                Effect::DrawSeed => {
                    let seed = self.seed();
                    rest.extend(self.send(Msg::SeedDrawn(seed)));
                }
                Effect::SetAddress(fragment) => self.fragment = fragment,
                Effect::ClearAddress => self.fragment.clear(),
                _ => rest.push(effect),
            }
        }
        rest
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
        let answer = Reply::Answer(self.state.question.unwrap(), Answer::Remark("Noted.".into(), is_mistake));
        self.send(Msg::Coach(CoachMsg::Reply(answer)));
    }

    pub fn follow(&mut self, fragment: &str) {
        self.fragment = fragment.into();
        let seed = self.seed();
        self.send(Msg::AddressChanged { fragment: fragment.into(), visited: false, seed });
    }

    pub fn stored(&mut self) -> StoredVisit {
        let [Effect::SaveVisit(text)] = &self.send(Msg::Hidden)[..] else { panic!("nothing was saved") };
        StoredVisit { visit: Some(text.clone()), ..StoredVisit::default() }
    }

    pub fn reload(&mut self) {
        *self = Self::with_storage(&self.fragment.clone(), self.stored(), self.seeds);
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

    fn seed(&mut self) -> Seed {
        self.seeds += 1;
        Seed(self.seeds)
    }
}

/// The link to a friend's run of that many moves.
pub fn link(seed: u64, moves: u32) -> String {
    saved::Address::Run(Page::open(&format!("#seed={seed}")).play(moves)).to_string()
}
