//! Carries out a page's requests. A change goes to the tab at once, and from there to the device.

use super::backup::Backup;
use super::games::Games;
use super::messages::{Contents, Deletion, Fault, LibraryMsg, Offer, Place, Query, Request};
use super::older;
use super::platform::{Area, Lookup, Order, Platform, Table};
use super::preferences::{self, Choice, Preferences};
use super::progress::{Achievement, Progress};
use super::record::{GameId, Moment, Record, dotted, numbers};
use super::tab::Tab;

/// The device holds them. The tab has a copy only while the device refuses it.
pub const PREFERENCES: &str = "preferences";
/// A fingerprint of all that has been migrated. A tab of the older release may write its data again.
const MIGRATED: &str = "migrated";
/// A sample holds this many of the latest games.
const LATEST: u32 = 12;

pub type Send<'a> = &'a dyn Fn(LibraryMsg);

pub struct Storage<P>(pub P);

impl<P: Platform> Storage<P> {
    pub fn preferences(&self) -> Preferences {
        Preferences::read(&self.stored_preferences())
    }

    fn stored_preferences(&self) -> String {
        self.0
            .get(Area::Tab, PREFERENCES)
            .or_else(|| self.0.get(Area::Device, PREFERENCES))
            .unwrap_or_default()
    }

    /// The stored preference decides, because another tab may have changed it a moment ago.
    fn remembers(&self) -> bool {
        let remembers = self.preferences().remember;
        if !remembers {
            self.tab().set_unsaved(None);
        }
        remembers
    }

    const fn tab(&self) -> Tab<'_, P> {
        Tab(&self.0)
    }

    /// Does the part of a request that needs no waiting.
    pub fn begin(&self, request: &Request, send: Send) {
        let tab = self.tab();
        match request {
            Request::Played(game) | Request::Keep(game) => {
                let (id, began, mut game) = (game.id, game.began, game.clone());
                if matches!(request, Request::Played(_)) {
                    game.stamp(self.0.now());
                }
                let (stored, _) = tab.add(game);
                if (stored.id, stored.began) != (id, began) {
                    send(LibraryMsg::Saved(id, Box::new(stored)));
                }
            }
            Request::Delete(id) => tab.delete(*id),
            Request::DeleteAll(Deletion::Everything) => {
                for name in self.0.tab_names().iter().filter(|&name| name != PREFERENCES) {
                    self.0.set(Area::Tab, name, None);
                }
            }
            Request::SetPlace(place) => tab.set_place(*place),
            Request::Achieve(achieved) => {
                tab.set_progress(&[tab.progress(), vec![achieved.to_string()]].concat())
            }
            Request::Prefer(choice) => {
                self.store_preferences(&preferences::with(&self.stored_preferences(), *choice))
            }
            _ => {}
        }
    }

    /// Does the rest. The caller finishes its requests one at a time, in order.
    pub async fn finish(&self, request: Request, send: Send<'_>) {
        let done = match request {
            Request::Migrate => self.migrate(send).await,
            Request::Read(query) => {
                let saved = self.flush(send).await;
                send(LibraryMsg::Read(Box::new(self.read(&query, send).await)));
                saved
            }
            Request::Played(_) | Request::Keep(_) | Request::Achieve(_) | Request::Prefer(_) => {
                self.flush(send).await
            }
            Request::Delete(id) if self.remembers() => self.0.delete(Table::Games, Some(id)).await,
            Request::DeleteAll(deletion) => self.delete_all(deletion).await,
            Request::MakeBackup => {
                let Contents { games, progress, .. } = self.read(&Query::Everything, send).await;
                let games = games.all().iter().filter(|game| game.is_kept()).cloned().collect();
                return send(LibraryMsg::BackupMade(Backup { games, progress: progress.0 }.to_string()));
            }
            Request::Restore(backup) => self.restore(backup, send).await,
            Request::Delete(_) | Request::SetPlace(_) | Request::SaveBackup(_) | Request::CopyBackup(_) => {
                Ok(())
            }
        };
        if let Err(fault) = done {
            send(LibraryMsg::Failed(fault));
        }
    }

    fn store_preferences(&self, text: &str) {
        let is_refused = !self.0.set(Area::Device, PREFERENCES, Some(text));
        self.0.set(Area::Tab, PREFERENCES, is_refused.then_some(text));
    }

    /// Gives the device all that the tab holds for it. What the device refuses is offered again next time.
    async fn flush(&self, send: Send<'_>) -> Result<(), Fault> {
        let tab = self.tab();
        if let Some(text) = self.0.get(Area::Tab, PREFERENCES) {
            self.store_preferences(&text);
        }
        let progress = tab.progress();
        if !progress.is_empty() {
            self.0.add_progress(&progress).await?;
            tab.set_progress(tab.progress().get(progress.len()..).unwrap_or_default());
        }
        if self.remembers() {
            let games = Vec::from_iter(tab.unsaved().into_iter().filter_map(|id| self.kept_in_tab(id)));
            if !games.is_empty() {
                let stored = self.0.add_games(&games).await?;
                self.note_saved(&games, stored, send);
            }
        }
        if self.0.get(Area::Tab, PREFERENCES).is_some() {
            return Err(Fault::NotSaved);
        }
        send(LibraryMsg::AllSaved);
        Ok(())
    }

    fn kept_in_tab(&self, id: GameId) -> Option<Record> {
        self.tab().game(id)?.ok().filter(Record::is_kept)
    }

    /// The player may have moved again, or deleted a game, while the device was writing.
    fn note_saved(&self, sent: &[Record], stored: Vec<(Record, bool)>, send: Send) {
        let tab = self.tab();
        let mut done = Vec::new();
        let mut news = Vec::new();
        for (sent, (stored, _)) in sent.iter().zip(stored) {
            let Some(now) = self.kept_in_tab(sent.id) else { continue };
            if now == *sent {
                done.extend([sent.id, stored.id]);
            }
            if stored.id != sent.id {
                tab.delete(sent.id);
                tab.put(&Record { id: stored.id, ..now });
                let renamed = |id| if id == sent.id { stored.id } else { id };
                if let Some(Place { current, offer }) = tab.place() {
                    let offer = offer.map(|offer| Offer { id: renamed(offer.id), ..offer });
                    tab.set_place(Place { current: renamed(current), offer });
                }
            }
            news.push(LibraryMsg::Saved(sent.id, Box::new(stored)));
        }
        let is_unsaved = |id: &GameId| !done.contains(id) && self.kept_in_tab(*id).is_some();
        tab.set_unsaved(Some(&Vec::from_iter(tab.unsaved().into_iter().filter(is_unsaved))));
        news.into_iter().for_each(send);
    }

    /// What cannot be read is reported, and left as it is.
    async fn read(&self, query: &Query, send: Send<'_>) -> Contents {
        let (tab, remembers) = (self.tab(), self.remembers());
        let tell = |fault| send(LibraryMsg::Failed(fault));
        let wanted = if matches!(query, Query::Sample(..)) { Lookup::Days } else { Lookup::All };
        // If the device is out of reach, the player is told when there is something to save.
        let found = self.0.find(&[wanted(Table::Progress)]).await;
        let mut achieved =
            found.map_err(|fault| (fault == Fault::Newer).then(|| tell(fault))).unwrap_or_default();
        let lookups = lookups(query, tab.place());
        let on_device = if remembers { self.0.find(&lookups).await.map_err(tell).ok() } else { None };

        // Nothing waits from here on, so the answer holds every change that the page has made.
        let mut games = Vec::from_iter(on_device.iter().flatten().map(|line| Record::read(line)));
        let unsaved = tab.unsaved();
        for (id, game) in tab.ids().into_iter().filter_map(|id| Some((id, tab.game(id)?))) {
            // A saved game that the device no longer has was deleted in another tab.
            let is_saved = on_device.is_some() && !unsaved.contains(&id);
            games.extend(Some(game).filter(|game| !is_saved || !game.as_ref().is_ok_and(Record::is_kept)));
        }
        achieved.extend(tab.progress());
        let progress = achieved.iter().map(|line| Achievement::read(line).ok_or(Fault::Damaged));
        Contents {
            games: Games::new(
                games.into_iter().filter_map(|game| game.map_err(|why| tell(why.into())).ok()).collect(),
            ),
            progress: Progress(progress.filter_map(|read| read.map_err(tell).ok()).collect()),
            place: tab.place(),
            today: self.0.now().date,
        }
    }

    async fn delete_all(&self, deletion: Deletion) -> Result<(), Fault> {
        let is_everything = deletion == Deletion::Everything;
        // Another tab may have turned it on again since.
        if !is_everything && self.remembers() {
            return Ok(());
        }
        let older = older::GAMES.iter().chain(older::PROGRESS.iter().filter(|_| is_everything));
        for name in older.chain((!is_everything).then_some(&MIGRATED)) {
            self.0.set(Area::Device, name, None);
        }
        self.0.delete(Table::Games, None).await?;
        if is_everything { self.0.delete(Table::Progress, None).await } else { Ok(()) }
    }

    async fn restore(&self, Backup { games, progress }: Backup, send: Send<'_>) -> Result<(), Fault> {
        let tab = self.tab();
        let stored = if self.remembers() {
            self.0.add_games(&games).await?
        } else {
            games.into_iter().map(|game| tab.add(game)).collect()
        };
        tab.set_progress(&[tab.progress(), progress.iter().map(Achievement::to_string).collect()].concat());
        send(LibraryMsg::Restored(
            stored.iter().filter(|(game, is_new)| *is_new && !game.is_unlisted).count(),
        ));
        self.flush(send).await
    }

    /// A browser that is killed loses its last seconds of `localStorage`. Games on the device show that the
    /// player had asked to be remembered.
    async fn recover_remember(&self, send: Send<'_>) {
        let Preferences { remember, asked, .. } = self.preferences();
        let latest = [Lookup::First(1, Order::Latest)];
        if !remember && !asked && self.0.find(&latest).await.is_ok_and(|games| !games.is_empty()) {
            self.begin(&Request::Prefer(Choice::Remember(true)), send);
            send(LibraryMsg::PreferencesRead(self.preferences()));
        }
    }

    /// Copies what older releases stored into the tab. Their texts are removed once the device has it too.
    async fn migrate(&self, send: Send<'_>) -> Result<(), Fault> {
        match preferences::check(&self.stored_preferences()) {
            Ok(()) => self.recover_remember(send).await,
            Err(why) => send(LibraryMsg::Failed(why.into())),
        }
        let (tab, remembers) = (self.tab(), self.remembers());
        let known = |area| self.0.get(area, MIGRATED).and_then(|text| numbers(&text)).unwrap_or_default();
        let (mut known, on_device) = (known(Area::Tab), known(Area::Device));
        known.retain(|fingerprint| !on_device.contains(fingerprint));
        known.extend(on_device);
        let mut texts = Vec::new();
        // The device comes last, so that its game is the one that was played last.
        for area in [Area::Tab, Area::Device] {
            let names =
                older::GAMES.iter().filter(|_| area == Area::Tab || remembers).chain(&older::PROGRESS);
            let found = Vec::from_iter(names.filter_map(|&name| Some((name, self.0.get(area, name)?))));
            let mut is_new = |text: &str| {
                let fingerprint = GameId::of(text).0;
                !known.contains(&fingerprint) && {
                    known.push(fingerprint);
                    true
                }
            };
            let read = older::read(&found, self.0.now().time + area as u64 * older::TIME_SPAN);
            for game in read.games {
                if is_new(&Record { played: Moment::default(), ..game.clone() }.to_string()) {
                    tab.add(game);
                }
            }
            let progress = read.progress.iter().map(Achievement::to_string).filter(|line| is_new(line));
            tab.set_progress(&[tab.progress(), progress.collect()].concat());
            if let Some(place) = read.place.filter(|_| tab.place().is_none()) {
                tab.set_place(place);
            }
            for (name, text) in found {
                match read.unreadable.iter().find(|(unreadable, _)| *unreadable == name) {
                    Some(&(_, why)) if is_new(&text) => send(LibraryMsg::Failed(why.into())),
                    Some(_) => {}
                    None => texts.push((area, name, text)),
                }
            }
        }
        if known.is_empty() {
            return Ok(());
        }
        self.0.set(Area::Tab, MIGRATED, Some(&dotted(&known)));
        self.flush(send).await?;
        if remembers {
            self.0.set(Area::Device, MIGRATED, Some(&dotted(&known)));
        }
        // A tab of the older release may have written again meanwhile, and the next page takes that in.
        for (area, name, text) in texts {
            if self.0.get(area, name) == Some(text) {
                self.0.set(area, name, None);
            }
        }
        Ok(())
    }
}

fn lookups(query: &Query, place: Option<Place>) -> Vec<Lookup> {
    if *query == Query::Everything {
        return vec![Lookup::All(Table::Games)];
    }
    let mut lookups = vec![
        Lookup::First(LATEST, Order::Latest),
        Lookup::First(1, Order::Best),
        Lookup::First(1, Order::Reviewed),
        Lookup::Days(Table::Games),
    ];
    lookups.extend(place.map(|place| Lookup::Id(place.current)));
    lookups.extend(place.and_then(|place| place.offer).map(|offer| Lookup::Id(offer.id)));
    if let Query::Sample(ids, seeds) = query {
        lookups.extend(ids.iter().copied().map(Lookup::Id));
        lookups.extend(seeds.iter().copied().map(Lookup::Seed));
    }
    lookups
}
