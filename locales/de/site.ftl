## The game's page

site_name = 2048
site_title = 2048: Kacheln verschmelzen
site_description = Spiele 2048 per Tastatur, Wischen oder Screenreader, mit Zugrücknahme, Replays und Coach. Kostenlos, offline, ohne Werbung und Tracking.
preview_description = Das klassische Schiebepuzzle mit Zugrücknahme, Replays und Coach. Ohne Werbung, ohne Tracking.
preview_picture = Ein 2048-Brett mit Kacheln von Creme über Orange, Rot und Lila bis Blau
app_description = Das klassische Schiebepuzzle mit Zugrücknahme, Replays und Coach.
credit_html = 2048 stammt von <a href="https://github.com/gabrielecirulli/2048">Gabriele Cirulli</a>. Diese Version ist freie Software unter der MIT-Lizenz.

## The replay page

replay_description = Analysiere eine 2048-Partie mit dem Coach, übe an deinen Fehlern, bau beliebige Stellungen auf und trainiere sie. Öffnet Partie-Links, Verse- und RPL1-Replays sowie eingefügte Stellungen.
replay_needs_scripts = Die Analyse braucht JavaScript, das ausgeschaltet ist. Schalte es ein und lade die Seite neu.
replay_keys_heading = Tasten, solange das Brett den Fokus hat
replay_keys = Mit W, A, S und D probierst du einen Zug. Mit Pfeil links und rechts gehst du durch die Partie, mit N und P zum nächsten und zum vorigen Fehler. Esc führt zurück zur Partie. H liest den Kommentar vor, 1 bis 4 eine Reihe, 5 bis 8 eine Spalte und B das ganze Brett.

## Learn

learn_description = Lerne 2048 in kurzen Lektionen, vom ersten Paar bis zur 16384. Dazu gibt es jeden Tag ein Rätsel und eine Rätselserie.
learn_needs_scripts = Die Lektionen und Rätsel brauchen JavaScript, das ausgeschaltet ist. Schalte es ein und lade die Seite neu.
learn_keys = In Lektionen und Rätseln ziehst du mit den Pfeiltasten. H gibt einen Tipp, R beginnt von vorn. I liest die Aufgabe vor, 1 bis 4 eine Reihe, 5 bis 8 eine Spalte und B das ganze Brett.

## Languages, on every page

language_name = Deutsch
language_offer = Auf Deutsch spielen
language_decline = Nein, danke
language_offline = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
translation_note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft. Für Korrekturen eröffne ein Issue im Quellcode-Repository des Projekts.
send_correction = Korrektur senden

## The loader, on every page

loader_slow = Das Spiel lädt … Deine Züge gehen nicht verloren.
loader_stalled = Das Spiel lädt noch. Prüfe deine Verbindung oder lade die Seite neu.
loader_crashed = Das Spiel ist leider abgestürzt. Lade die Seite neu, um deine Partie fortzusetzen.
loader_failed = Das Spiel konnte nicht geladen werden.
loader_from_file = Es wurde als Datei geöffnet, braucht aber einen Webserver.
loader_no_slash = In der Adresse fehlt ein Schrägstrich nach „{ $path }“.
loader_no_wasm = Es braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.
loader_too_old = Dieser Browser ist zu alt. { loader_needs }
loader_too_old_or_damaged = Entweder ist dieser Browser zu alt, oder eine Datei ist beschädigt. { loader_needs }
loader_needs = Das Spiel braucht mindestens Safari 16.4, Chrome 104 oder Firefox 114.
loader_offline = Prüfe deine Verbindung und lade dann die Seite neu.

## The page for a missing address

not_found = Unter dieser Adresse gibt es keine Seite.
