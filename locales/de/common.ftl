### Form of address: du, in lower case. Short imperatives (zieh, bring, halte); infinitives on buttons.
### tile: Kachel (by its value: die 8, zwei 8er)
### cell: Feld
### board: Brett
### move: Zug (advice: Zieh nach links)
### swipe (only the touch gesture): wischen
### merge: verschmelzen
### corner: Ecke
### row: Reihe
### column: Spalte
### line (row or column): Linie
### pair: Paar
### game: Partie (Spiel is only 2048 itself, or its page)
### seed: Seed
### hint: Tipp
### coach: Coach
### review: Analyse
### drill: Training
### practice, exercise: Übung
### lesson: Lektion
### puzzle: Rätsel
### streak: Serie
### chain: Kette
### snake: Schlange
### locked row: verriegelte Reihe
### jam: Blockade, blockieren
### walled in, trapped: eingesperrt
### position: Stellung
### challenge: Duell
### daily game: Partie des Tages
### undo, redo: Rückgängig, Zug wiederholen
### bring back: zurückholen
### direction buttons: Richtungstasten (the keyboard's arrows: Pfeiltasten)
### settings: Einstellungen
### backup: Sicherung (restore: wiederherstellen)

## Pieces that other messages refer to

direction = { $direction ->
    [up] oben
    [down] unten
    [left] links
   *[right] rechts
}
points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
moves_dative = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
sentence_separator = { " " }
list_separator = { ", " }
percent = { $percent } %

## Buttons and labels

undo = Rückgängig
move_button = Nach { direction } ziehen
hint = Tipp
copy_result = Ergebnis kopieren
share_result = Ergebnis teilen
learn = Lernen
review = Analyse
coach = Coach
your_games = Deine Partien
retry = Erneut versuchen
dismiss = Schließen
copy_link = Link kopieren
link_to_copy = Link zum Kopieren
score_label = Punkte
moves_label = Züge
points_gained = +{ $digits }
tiles_table = Kacheln
empty_cell = leer

## The board, for a screen reader. $tiles, $cells and $directions are lists.

new_tile = Neue { $tile } in Reihe { $row }, Spalte { $column }.
merged = Verschmolzen zu { $tiles }.
result = { points } in { moves_dative }.
score_is = Punktestand { $score }.
tile_at = { $tile } in Reihe { $row }, Spalte { $column }
opening_tiles = { $tiles }.
read_row = Reihe { $row }: { $cells }.
read_column = Spalte { $column }: { $cells }.
open_directions = Möglich: { $directions }.
blocked_move = Nach { direction } geht nichts.
no_move = Kein Zug möglich.

## The one thing to change, which a review names and the next game repeats

habit_title = { $habit ->
    [no-corner] Bring die größte Kachel in eine Ecke
    [leaves-corner] Lass die größte Kachel in der Ecke
    [breaks-row] Halte große Kacheln in einer Linie
    [leaves-row-open] Verriegle die Ecke mit einer vollen Linie
    [traps-tiles] Sperr kleine Kacheln nicht ein
    [skips-merges] Schaff Platz durch Verschmelzen
    [risks-forced-move] Lass dir immer einen sicheren Zug
    [breaks-chain] Halte große Kacheln in einer Kette
   *[takes-risks] Lass dir Zeit, wenn es eng wird
}

## Downloads and the clipboard

loading_coach = Coach wird geladen: { $percent } %
coach_failed = Der Coach konnte nicht geladen werden. Prüfe deine Verbindung.
rough = Nur grobe Werte: Die Endspieltabelle wurde nicht geladen.
copy_refused = Der Browser lässt das Kopieren nicht zu. Hier ist der Link:

## Why a link was refused

seed_empty = Der Seed ist leer. Er muss eine ganze Zahl sein.
seed_not_a_digit = Der Seed muss eine ganze Zahl sein, und „{ $symbol }“ ist keine Ziffer.
seed_too_large = Der Seed ist zu groß. Der Höchstwert ist { $largest }.
position_length = Eine Stellung hat 16 Zeichen, diese hat { $length }.
position_symbol = In einer Stellung gibt es nur die Zeichen 0 bis 9 und a bis h, kein „{ $symbol }“.
position_empty = Die Stellung ist leer. Sie braucht mindestens eine Kachel.
position_too_large = Die Kacheln der Stellung sind zu groß: Zusammen könnten sie eine Kachel über { $tile } ergeben.
link_repeated = „{ $name }“ kommt darin mehrmals vor.
link_not_a_run = Was auf „run=“ folgt, ist keine gespeicherte Partie.
link_newer = Der Link hat die Formatversion { $version } und stammt aus einer neueren Ausgabe des Spiels. Lade die Seite online neu, um es zu aktualisieren.
link_cut = Der Link ist unvollständig. Kopiere ihn ganz und versuch es noch einmal.
link_changed = Der Link ist beschädigt: Die Prüfsumme stimmt nicht.
too_many_moves = Darin stehen mehr als { $limit } Züge. So viele kann keine Partie haben.
illegal_move = Zug { $number } ist ungültig: Dort kann keine Kachel nach { direction } rutschen.

## The header and the menus

more = Mehr
share = Teilen
autoplay = Autoplay
keys_lost = Die Tasten sind inaktiv. Klick aufs Brett oder geh mit Tab hin.
back_to_game = Zurück zum Spiel
close = Schließen
download_refused = Der Browser lässt das Speichern der Datei nicht zu.
todays_puzzle = Rätsel des Tages
todays_game = Partie des Tages
days_in_a_row = { $days ->
    [one] { $days } Tag in Folge.
   *[other] { $days } Tage in Folge.
}
endgame_name = { $shape ->
    [block] Block bis { $tile }
   *[snake] Schlange bis { $tile }
}
shared_daily_clean = Ich habe das 2048-Rätsel vom { $day } auf Anhieb gelöst.
shared_daily_helped = Ich habe das 2048-Rätsel vom { $day } gelöst, nach einem Tipp oder einem falschen Zug.
game = Spiel
today = Heute
open_replay = Replay oder Stellung öffnen
settings = Einstellungen

## Settings

remember = Auf diesem Gerät merken
remember_about = Deine Partien bleiben erhalten, wenn du den Tab schließt
sound = Ton
theme = Design
theme_system = System
theme_light = Hell
theme_dark = Dunkel
tile_colours = Kachelfarben
colours_vivid = Kräftig
colours_classic = Klassisch
animation = Animation
speed_off = Aus
speed_slow = Langsam
speed_normal = Normal
speed_fast = Schnell
pad_side = Richtungstasten
side_left = Links
side_right = Rechts
side_off = Aus
language = Sprache
remember_is_on = Deine Partien bleiben auf diesem Gerät.
forget_question = Ausschalten und deine Partien und deinen Rekord von diesem Gerät löschen? Dein Fortschritt unter „Lernen“ bleibt erhalten.
forget = Ausschalten und löschen
keep_them = Behalten
forgotten = Von diesem Gerät gelöscht. Dieser Tab behält seine Partien, bis du ihn schließt.
ask_to_remember = Deine Partien behalten, wenn du diesen Tab schließt?
no_thanks = Nein, danke

## Backups and storage

back_up = Sichern
back_up_or_move = Fortschritt sichern oder übertragen
back_up_about = Eine Sicherung enthält alle deine Partien und deinen Fortschritt unter „Lernen“. Du kannst sie auf einem anderen Gerät oder in der installierten App wiederherstellen. Sie ergänzt, was dort schon gespeichert ist.
save_backup = Sicherung speichern
copy_backup = Sicherung kopieren
restore_backup = Sicherung wiederherstellen
backup_saved = Sicherung gespeichert.
backup_copied = Sicherung kopiert. Füge sie auf dem anderen Gerät unter „Sicherung wiederherstellen“ ein.
backup_copy_refused = Der Browser lässt das Kopieren nicht zu. Speichere die Sicherung stattdessen als Datei.
backup_restored = { $games ->
    [0] Sicherung wiederhergestellt. Alle ihre Partien waren schon hier.
    [one] Sicherung wiederhergestellt: { $games } Partie hinzugefügt.
   *[other] Sicherung wiederhergestellt: { $games } Partien hinzugefügt.
}
delete_everything = Alles löschen
delete_everything_question = Alle deine Partien und deinen Fortschritt unter „Lernen“ löschen? Das lässt sich nicht rückgängig machen.
delete_for_good = Endgültig löschen
everything_deleted = Deine Partien und dein Fortschritt wurden gelöscht.
not_saved = Deine Partien und dein Fortschritt konnten nicht gespeichert werden, weil der Speicher des Browsers voll oder gesperrt ist.
stored_damaged = Ein Teil deiner gespeicherten Daten ist beschädigt und nicht lesbar. Er wurde nicht verändert.
stored_newer = Ein Teil deiner gespeicherten Daten stammt aus einer neueren Version und wurde nicht verändert. Lade die Seite online neu, um das Spiel zu aktualisieren.
game_is_gone = Diese Partie ist hier nicht zu finden. Sie wurde gelöscht oder in einem anderen Tab oder auf einem anderen Gerät gespielt.

## Installing

install = App installieren
install_about = Die App startet vom Home-Bildschirm, funktioniert offline und behält deine Partien.
install_now = Jetzt installieren
install_on_iphone = Auf iPhone oder iPad
install_step_share = Drück in Safari auf „Teilen“.
install_step_add = Wähle „Zum Home-Bildschirm“.
install_step_move = Die App ist zunächst leer. Um deine Partien mitzunehmen, kopiere hier eine Sicherung und stell sie dort wieder her.
install_elsewhere = In anderen Browsern
install_by_menu = Wähle im Menü des Browsers „Installieren“ oder „Zum Startbildschirm hinzufügen“.
