//! Where every message arrives. The other files of this folder each take one subject from here.

use engine::Direction;
use saved::Address;

use super::messages::{Alert, Announcement, Effect, Msg};
use super::practice::Practice;
use super::state::{Mode, ReplayState};
use super::stored::Kept;
use super::{files, keyboard, modes, playback, review, stored};
use crate::model::Model;
use crate::model::game::{Device, PointerMsg, Release, StoredVisit, Target};
use crate::model::keys::Key;

/// The address of the review that the tab last kept.
const RESUME: &str = "#resume";

impl Model for ReplayState {
    type Msg = Msg;
    type Effect = Effect;

    fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let mut effects = Vec::new();
        let records = self.records.clone();
        handle(self, msg, &mut effects);

        // What follows from the new state, whichever message led to it.
        modes::judge_try(self);
        let wanted = self.wanted();
        self.analyses.want(&wanted, &mut self.coach, &mut effects);
        if self.owes_comment && !self.playing && !self.scene().is_waiting() {
            self.announce(Announcement::Comment);
        }
        stored::keep_bookmark(self, &mut effects);
        if self.records != records {
            stored::keep_records(&self.records, &mut effects);
        }
        effects
    }
}

fn handle(state: &mut ReplayState, msg: Msg, effects: &mut Vec<Effect>) {
    match msg {
        Msg::Started { fragment, seed, file, visited, stored, preferences } => {
            (state.preferences, state.last_seed) = (preferences, seed.0);
            start(state, &fragment, file, visited, *stored, effects);
        }
        Msg::Revived(stored) => {
            let (visit, kept) = *stored;
            if let Some(visit) = visit.into_visit() {
                state.way_back = visit.fragment();
            }
            stored::load(state, &kept);
            stored::keep(state, effects);
        }
        Msg::AddressChanged(fragment) => files::open_address(state, &fragment, effects),
        Msg::FileRead(file) => files::open_file(state, file, effects),
        Msg::Refused(alert) => state.alert = Some(alert),
        Msg::Key(press, _) if press.key == Key::Escape && state.pointers.cancel_swipe() => {}
        Msg::Key(press, symbol) => match (keyboard::meaning(&state.mode, press, symbol), press.key) {
            (Some(msg), _) => handle(state, msg, effects),
            (None, Key::Read(reading)) => state.announce(Announcement::Reading(reading, state.snapshot())),
            (None, _) => {}
        },
        Msg::Pointer(msg) => point(state, msg, effects),
        Msg::Coach(msg) => review::hear(state, msg, effects),

        Msg::Seek(to) => playback::seek(state, to, effects),
        Msg::Jump(to) => playback::jump(state, to, effects),
        Msg::Visit(to) => {
            playback::jump(state, to, effects);
            effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
        }
        Msg::Point(share) => handle(state, Msg::Visit(review::pointed_at(state, share)), effects),
        Msg::Step(moves) => modes::step(state, moves, effects),
        Msg::TogglePlayback => playback::toggle(state, effects),
        Msg::SetSpeed(speed) => state.speed = Some(speed),
        Msg::Tick => playback::tick(state, effects),

        Msg::Review => {
            review::begin(state, effects);
            if state.review.is_some() {
                state.announce(Announcement::Reviewing);
                effects.extend([Effect::ScrollToTop, Effect::FocusBoard]);
            }
        }
        Msg::CancelReview => {
            review::discard(state, effects);
            modes::enter(state, Mode::Game, effects);
            state.announce(Announcement::ReviewCancelled);
            effects.push(Effect::FocusBoard);
        }
        Msg::Retry => {
            review::retry(state, effects);
            effects.push(Effect::FocusBoard);
        }
        Msg::SayComment => state.announce(Announcement::Comment),
        Msg::NextMistake => review::go_to_mistake(state, state.next_mistake(), effects),
        Msg::PreviousMistake => review::go_to_mistake(state, state.previous_mistake(), effects),

        Msg::Move(direction) => modes::make_move(state, direction, effects),
        Msg::Undo => modes::undo(state, effects),
        Msg::Leave => modes::enter(state, Mode::Game, effects),
        Msg::Practise => modes::practise(state, effects),
        Msg::ShowAnswer => modes::change_practice(state, Practice::reveal, effects),
        Msg::NextPuzzle => modes::change_practice(state, Practice::advance, effects),
        Msg::EndPractice => modes::change_practice(state, |practice| practice.ended = true, effects),
        Msg::SetUp => modes::set_up(state, effects),
        Msg::Edit(edit) => modes::edit(state, edit),
        Msg::Drill => {
            if let Some(position) = modes::position_on_show(state) {
                modes::drill(state, position, None, effects);
            }
        }
        Msg::SetGoal(goal) => modes::try_again(state, Some(goal), effects),
        Msg::TryAgain => modes::try_again(state, None, effects),
        Msg::ToggleDrillCoach => {
            if let Mode::Drill(drill) = &mut state.mode {
                drill.coached = !drill.coached;
                state.announce(Announcement::Scene);
            }
        }
        Msg::BackToDrill => effects.push(Effect::GoBack),
        Msg::ReviewTry => modes::review_try(state, effects),

        Msg::PlayFromHere => {
            effects
                .extend(modes::run_on_show(state).map(|run| Effect::GoToGame(Address::Run(run).to_string())));
        }
        Msg::Import => effects.push(Effect::FocusPasteField),
        Msg::Save => files::save(state, effects),
        Msg::CopyLink => {
            if let Some(Alert::CannotSave(_, link) | Alert::CopyRefused(link)) = &state.alert {
                effects.push(Effect::Copy(link.clone()));
            }
        }
        Msg::CopyDrill => {
            if let Mode::Drill(drill) = &state.mode {
                effects.push(Effect::Copy(drill.link()));
            }
        }
        Msg::Copied(link, copied) => {
            state.link_copied = copied;
            match copied {
                true => state.announce(Announcement::Copied),
                false => state.alert = Some(Alert::CopyRefused(link)),
            }
        }
        Msg::Saved(name) => state.announce(Announcement::Saved(name)),
        Msg::DismissAlert => {
            state.alert = None;
            effects.push(Effect::FocusBoard);
        }
    }
}

/// Opens the address, or else this history entry's file, or else the run in hand.
fn start(
    state: &mut ReplayState,
    fragment: &str,
    file: Option<Vec<u8>>,
    visited: bool,
    (visit, kept): (StoredVisit, Kept),
    effects: &mut Vec<Effect>,
) {
    let visit = visit.into_visit();
    let named = Address::parse(fragment).ok().flatten().map(|address| address.to_string());
    state.way_back = visit.as_ref().map(|visit| visit.fragment()).or(named).unwrap_or_default();
    stored::load(state, &kept);

    let resuming = fragment == RESUME;
    let file = if resuming { Some(kept.game.clone()) } else { file };
    if Address::is_named_by(fragment) {
        files::open_address(state, fragment, effects);
    } else if let Some((recording, file)) = file.and_then(|file| Some((saved::read(&file).ok()?, file))) {
        effects.push(Effect::KeepFile(file.clone()));
        files::open(state, recording, file, effects);
    } else {
        effects.push(Effect::MarkAddress);
        if let Some(visit) = visit {
            files::open(state, visit.run().clone().into(), visit.fragment().into_bytes(), effects);
        }
    }
    if visited || resuming {
        stored::resume(state, &kept, effects);
    }
}

fn point(state: &mut ReplayState, msg: PointerMsg<Direction>, effects: &mut Vec<Effect>) {
    if let PointerMsg::Down(_, target) = msg {
        state.swiped = false;
        effects.extend((target == Target::Board).then_some(Effect::FocusBoard));
    }
    match state.pointers.update(msg) {
        Some(Release::Swipe(direction)) => {
            state.swiped = true;
            modes::make_move(state, direction, effects);
        }
        Some(Release::Press(direction)) => {
            modes::make_move(state, direction, effects);
            // A screen reader poses as a mouse, and only the click that follows tells them apart.
            let by_mouse = matches!(msg, PointerMsg::Up(contact) if contact.device == Device::Mouse);
            effects.extend((!by_mouse).then_some(Effect::FocusBoard));
        }
        None => {}
    }
}
