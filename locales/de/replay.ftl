replay_title = Analyse · 2048
replay_title_with_score = Analyse, { points } · 2048
replay_heading = Analyse
replay_board = Analysebrett
final_score = Endstand
play_from_here = Ab hier spielen
back_to_review = Zurück zur Analyse
said_link_copied = Link kopiert.

## The comment and the four moves

this_move = Dieser Zug
move_number = Zug { $number }
after_move = Nach Zug { $number }
move_card_html = <span class="unseen">Zug nach </span>{ direction }
card_blocked = gesperrt
card_played = gespielt
card_tried = probiert
card_best = optimal
card_as_good = auch gut
grade = { $grade ->
    [forced] Erzwungen
    [best] Optimal
    [good] Gut
    [inaccuracy] Ungenau
    [mistake] Fehler
   *[blunder] Patzer
}
you_played = { grade }: dein Zug nach { direction }
last_move_grade = Dein letzter Zug: { grade }
best_here = Der beste Zug hier
now_move = Zieh jetzt nach { direction }.
stuck_heading = Partie vorbei
stuck = Kein Zug verändert dieses Brett.
stuck_by_bad_luck = Das war Pech.
then_bad_luck = Dann hattest du Pech.
now_stuck = Jetzt geht kein Zug mehr.
odds_caption_next_move = { $aim } (nächster Zug)
about_odds_make = Jede Zahl sagt, wie oft ein solider Computerspieler, der sich nie vertut, nach diesem Zug die { $tile } schafft. Deine eigene Chance kann anders sein.
about_odds_coach = Jede Zahl sagt, wie oft der Coach selbst nach diesem Zug die { $tile } schafft. Deine eigene Chance kann anders sein.
about_odds_last = Jede Zahl ist die Chance, dass bei bestem Spiel nach diesem Zug noch fünf Züge möglich sind.
about_odds_equal = Züge, die höchstens zwei Punkte unter dem besten liegen, sind etwa gleich gut.
show_sequel = Folgen zeigen
sequel_of_played = Nach dem Zug nach { direction }
sequel_of_better = Stattdessen nach { direction }
sequel_length = +{ moves }
sequel_about = Bei gutem Spiel geht es typischerweise so weiter.
sentence_endings = !?

## Opening and saving

opener_heading = Partie oder Sicherung öffnen
choose_file = Wähle ein Replay oder eine Sicherung, oder zieh die Datei auf diese Seite
paste_here = Oder füge einen Link, ein Replay, eine Stellung oder eine Sicherung ein
open_pasted = Öffnen
save_verse = Als Verse-Datei speichern
said_opened = Partie geöffnet: { result }
said_saved = Gespeichert als { $name }.
cannot_open = Das lässt sich nicht öffnen.
cannot_save = Das lässt sich nicht speichern.
bad_goal = Das Trainingsziel ist weder eine Kachel von 4 bis 131072 noch „last20“. Darum gilt das übliche Ziel.
no_game_yet = Noch ist keine Partie geöffnet. Wähle eine Datei oder füge unten eine Partie ein.
file_unreadable = Der Browser konnte die Datei nicht lesen. Ist es ein Ordner?

## Why a file or pasted text was refused

file_empty = Der Inhalt ist leer.
file_too_large = Der Inhalt ist zu groß: Die Grenze liegt bei { $megabytes } MB.
file_wrong_kind = Das Format ist unbekannt. Lesen können wir unsere eigenen Links, Verse-Replays, RPL1-Replays, Stellungscodes, sechzehn Zahlen und den gameState des Originalspiels.
file_board_size = Das Brett hat die Größe { $size }. Anzeigen lassen sich nur 4×4-Partien.
file_mode = Die Partie hat den Modus { $mode }. Unterstützt werden nur die klassischen Regeln.
file_cut = Das Replay bricht ab: Der letzte Eintrag ist unvollständig.
record = { $record ->
    [opening] Startkachel { $number }
   *[move] Zug { $number }
}
file_lost_symbol = Bei { record } ging durch eine geänderte Textkodierung ein Zeichen verloren. Öffne stattdessen die Originaldatei.
file_stray_symbol = { record } enthält das Zeichen „{ $symbol }“, das in keinem Replay vorkommt.
file_bad_tile = { record } ist ungültig: Die neue Kachel ist keine 2 oder 4 auf dem Brett.
file_taken_cell = { record } ist ungültig: Die neue Kachel landet auf einem besetzten Feld.
file_not_from_two_tiles = Ein Verse-Replay muss mit zwei kleinen Kacheln beginnen, diese Partie startet aber aus einer aufgebauten Stellung. Ihr Link enthält sie vollständig.
file_cell_count = Ein Brett hat 16 Felder, dieses hat { $cells }. Schreib 0 für ein leeres Feld.
file_row_length = Eine Reihe hat 4 Felder, Reihe { $row } hat { $cells }. Schreib 0 für ein leeres Feld.
file_ambiguous = Die Felder lassen sich auf zwei Arten trennen, die verschiedene Bretter ergeben. Trenne sie mit nur einem Zeichen und schreib 0 für ein leeres Feld.
file_not_a_tile = In Reihe { $row }, Spalte { $column } steht „{ $text }“, und das ist keine Kachel. Kacheln sind 2, 4, 8 und so weiter bis 131072.
file_checksum = Das Replay ist beschädigt oder unvollständig: Die Prüfsumme stimmt nicht.
file_nothing_to_undo = Das Replay nimmt einen Zug zurück, den es nie gab.
file_board_replaced = Das Replay baut vor Zug { $number } eine andere Stellung auf, ist also keine durchgehende Partie.
file_other_json = Das sind JSON-Daten eines anderen Programms ohne ein Replay, das wir lesen können. Exportiere dort eine einzelne Partie als Replay.
file_unknown_record = Zug { $number } ist von einer Art, die es im klassischen Spiel nicht gibt.
file_is_own_csv = Das ist eine Ergebnisliste für die Tabellenkalkulation, sie enthält keine Züge. Um deine Partien mitzunehmen, wähle in den Einstellungen „Fortschritt sichern oder übertragen“.
backup_cut = Die Sicherung ist unvollständig, darum wurde nichts wiederhergestellt. Kopiere sie ganz und versuch es noch einmal.
backup_damaged = Die Sicherung ist beschädigt: Die Prüfsumme stimmt nicht. Es wurde nichts wiederhergestellt.
backup_newer = Die Sicherung stammt aus einer neueren Version, darum wurde nichts wiederhergestellt. Lade die Seite online neu, um das Spiel zu aktualisieren.
backup_too_large = Die Datei ist zu groß: Die Grenze liegt bei { $replay } MB für ein Replay und bei { $backup } MB für eine Sicherung.

## The game

game_mode = In der Partie
game_mode_keys = Bild auf und Bild ab springen zehn Züge weit, Pos1 und Ende zum Anfang und zum Schluss. Die Leertaste startet und pausiert.
no_game_heading = Keine Partie geöffnet
no_game = Öffne unten eine Partie oder bau unter „Mehr“ eine Stellung auf.
not_reviewed_heading = Was sagt der Coach?
not_reviewed = Die Analyse bewertet jeden Zug und zeigt, was du ändern solltest.
playing = Wiedergabe
playing_fast = Pausiere, um zu sehen, was der Coach sagt.
step_back = Zug zurück
step_forward = Zug vor
play = Abspielen
play_moves = Züge abspielen
pause = Pause
move_slider = Zug
playback_speed = Tempo in Zügen pro Sekunde
moves_a_second = { $moves }/s
previous_mistake = Voriger Fehler
next_mistake = Nächster Fehler
said_opening = Zug { $number } von { $last }. { points }.
said_place = Zug { $number } von { $last }: nach { direction }. { $turn } { points }.
said_next_move = Nun zum nächsten Zug.

## The game's review

reviewing = Analyse läuft: { $percent } %
cancel = Abbrechen
summary = Fazit
all_moves = Alle Züge
play_again = Nochmal spielen
ending_label = Daran lag es · Zug { $number }
habit_label = Das solltest du ändern
too_short_heading = Zu wenige Züge für ein Urteil
too_short = Analysiere eine längere Partie, um zu sehen, was du ändern solltest.
lesson_link = Lektion
show_me = Zeigen
show_ending = Der Zug, an dem die Partie scheiterte
show_example = Das deutlichste Beispiel für dieses Muster
accuracy_html = Genauigkeit <span data-testid="accuracy" translate="no">{ $percent }</span> %
accuracy_so_far_html = Genauigkeit bisher <span data-testid="accuracy" translate="no">{ $percent }</span> %
said_reviewing = Die Partie wird analysiert.
said_reviewed = Analyse fertig.
said_accuracy = Genauigkeit { $percent } %.
said_review_cancelled = Analyse abgebrochen.
said_review_first = Drück erst „Analyse“.
said_no_mistake = Der Coach hat keinen Fehler gefunden.

## The game's chart

whole_game = Die ganze Partie
chart_of_danger = Gefahr: Blockaderisiko bei zehn achtlosen Zügen
chart_of_score = Die Punkte im Lauf der Partie
mistake_count = { $mistakes ->
    [one] { $mistakes } Fehler
   *[other] { $mistakes } Fehler
}
unlucky_count = { $tiles ->
    [one] { $tiles } Pechkachel
   *[other] { $tiles } Pechkacheln
}
milestones = Zu einer neuen größten Kachel springen
milestone = Erste { $tile } bei Zug { $number }
stages_heading = Phase für Phase
move_range = Züge { $first } bis { $last }
stage_accuracy = Genauigkeit { $percent } %
worst_move = Schwächster Zug: { $number }

## What if

what_if = Variante
what_if_keys = Pfeil links nimmt einen Zug zurück, Pfeil rechts spielt den Zug des Coachs.
back_to_move = Zurück zu Zug { $number }
back_to_start = Zurück zum Anfang
said_taken_back = Zurückgenommen.

## Practice

practice = Übung
practice_keys = Mit den Pfeiltasten probierst du einen Zug. H zeigt die Lösung, mit N geht es weiter.
practise_mistakes = An Fehlern üben
practise_all = An allen Fehlern üben
puzzle_number = Finde den besseren Zug, { $number } von { $count }
practice_finished = Übung beendet
practice_untried = Über die Analyse kannst du diese Stellen nochmal üben.
next_game_focus = Nächste Partie: { $title }
coach_me = Mit Coach spielen
finish = Beenden
show_answer = Lösung zeigen
the_answer = Die Lösung
next = Weiter
puzzle_heading = Hier hast du nach { direction } gezogen
puzzle = Ein anderer Zug ist besser. Probier ihn auf dem Brett oder drück seinen Pfeil.
try_missed = Versuch es nochmal
try_best = Richtig: Zieh nach { direction }
try_good = Richtig: Der Zug nach { direction } ist so gut wie der beste
practice_found = { $found } von { $count } gefunden
practice_tally = { $counts }.
found_at_once = { $count } auf Anhieb
found_later = { $count } in einem späteren Versuch
answers_shown = { $count } aufgedeckt
puzzles_missed = { $count } nicht gefunden
puzzles_skipped = { $count } übersprungen

## Set up

set_up = Aufbauen
set_up_keys = Wähle mit den Pfeiltasten ein Feld. Gib seine Zahl ein oder leere es mit Entf. Z macht rückgängig.
set_up_heading = Stellung aufbauen
set_up_help = Wähle ein Feld, dann seine Kachel. Um eine Partie nachzuspielen, mach jeden Zug und setz die neue Kachel.
clear = Leeren
paste_board = Stellung einfügen
cells = Felder
cell = Reihe { $row }, Spalte { $column }: { $tile }
palette = Kachel für das gewählte Feld
awaiting_tile_heading = Wo ist die neue Kachel gelandet?
awaiting_tile = Drück auf ihr Feld: einmal für eine 2, zweimal für eine 4.
empty_board_heading = Das Brett ist leer
empty_board = Es braucht eine Kachel. Drück auf ein Feld, um eine zu setzen.
impossible_board_heading = Diese Stellung ist unmöglich
impossible_board = Ihre Kacheln könnten zu mehr als { $tile } verschmelzen, dem Höchstwert. Nimm eine weg.
lone_tile = In einer echten Partie gibt es immer mindestens zwei Kacheln.
no_new_tile = In einer echten Partie gibt es immer eine 2 oder eine 4.

## Drill

drill = Training
drill_keys = Du ziehst mit den Pfeiltasten. Z nimmt den Zug zurück, R startet einen neuen Versuch, H gibt einen Tipp.
drill_title = { $name } · 2048
drill_goal = Ziel
try_again = Neuer Versuch
review_try = Versuch analysieren
bring_back_try = Versuch mit { moves_dative } zurückholen
back_to_drill = Zurück zum Training
drill_record = { $tries ->
    [0] Jeder Versuch bringt neue Kacheln.
    [one] In { $made } von { $tries } Versuch geschafft.
   *[other] In { $made } von { $tries } Versuchen geschafft.
}
drill_heading = Schaff die { $tile }
drill_help = Der Coach bewertet jeden Zug, nachdem du ihn gemacht hast. „Tipp“ zeigt den nächsten.
was_best = Am besten war der Zug nach { direction }.
move_cost = Verlorene Chance: { $points } %.
lost_points = −{ $points } %
under_one = 0,{ $tenths }
drill_match = { $percent } % Übereinstimmung
said_costly_move = Zug { $number }, nach { direction }.
summary_of_try = Diese Übersicht zählt nur klare Fehler. Der Kommentar zu jedem Zug zeigt die feinere Bewertung aus dem Versuch.
try_was_made = Geschafft
try_was_missed = Nicht geschafft
drill_grading = Deine Züge werden bewertet …
best_was = Dein Bestwert hier war { $percent } %.
match_not_kept = Mit Tipp oder „Rückgängig“ zählt das nicht als Bestwert.
costliest_moves = Deine teuersten Züge
practise_these = Diese üben
another_start = Neue Stellung
give_up = Aufgeben
drill_given_up_heading = Du hast diesen Versuch aufgegeben
your_corner = Deine Ecke
corner_name = { $corner ->
    [0] Oben links, Reihe
    [1] Oben rechts, Reihe
    [2] Unten links, Reihe
    [3] Unten rechts, Reihe
    [4] Oben links, Spalte
    [5] Oben rechts, Spalte
    [6] Unten links, Spalte
   *[7] Unten rechts, Spalte
}
no_such_endgame = Es gibt kein Endspiel namens „{ $name }“. Unter „Lernen“ stehen alle.
train_endgame = Trainieren: { $name }
drill_made_heading = { $tile } geschafft!
drill_made = Du hast { moves } gebraucht. Schaffst du es nochmal?
drill_made_with_undo = Was nach „Rückgängig“ passiert, zählt nicht für deine Bilanz. Mit „Neuer Versuch“ fängst du von vorn an.
drill_last_goal = { moves } überstehen
drill_last_heading = { $count ->
    [one] Überstehe noch { $count } Zug
   *[other] Überstehe noch { $count } Züge
}
drill_lasted_heading = { moves } überstanden!
drill_lasted = Schaffst du es nochmal, mit neuen Kacheln?
drill_on_dead_board = Hier geht kein Zug mehr, also gibt es nichts zu trainieren. Geh erst ein paar Züge zurück.
drill_stuck_heading = Kein Zug mehr möglich
drill_stuck = Probier es mit neuen Kacheln oder analysiere diesen Versuch.

## Your games

games_title = Deine Partien · 2048
games_count = { $count ->
    [0] Noch keine Partien. Jede Partie erscheint hier ab ihrem ersten Zug.
    [one] { $count } Partie.
   *[other] { $count } Partien.
}
games_of_visit = Diese Partien bleiben nur, bis du diesen Tab schließt.
games_best = Rekord
games_largest = Größte Kachel
games_won = 2048 geschafft
games_won_of = { $wins } von { $games }
games_chart = Deine Punktzahlen, die älteste zuerst: { $scores }
games_recent = { $games ->
    [one] Deine letzte Partie
   *[other] Deine letzten { $games } Partien
}
your_focus = Dein Schwerpunkt
good_habit = { $habit ->
    [no-corner] Stellungen mit der größten Kachel in einer Ecke
    [leaves-corner] Züge, die die Ecke gehalten haben
    [breaks-row] Züge, die die Linie gehalten haben
    [leaves-row-open] Stellungen mit verriegelter Linie
    [traps-tiles] Stellungen ohne eingesperrte Kachel
    [skips-merges] Züge, die die meisten Kacheln verschmolzen haben
    [risks-forced-move] Züge, nach denen ein sicherer Zug blieb
    [breaks-chain] Stellungen mit lückenloser Kette
   *[takes-risks] Sichere Züge
}
focus_share = { good_habit }: { $latest } %.
focus_share_trend = { good_habit }: erst { $earlier } %, dann { $latest } %.
games_with_help = Hilfen: { $help }
games_daily = Partie des Tages
games_result_only = nur Ergebnis
games_borrowed = aus einem Link oder einer Datei
games_reviewed = analysiert
continue_label = Fortsetzen
delete = Löschen
game_deleted = Partie gelöscht.
said_game_restored = Partie wiederhergestellt.
more_games = Mehr Partien anzeigen
save_csv = Als CSV speichern
games_file_name = 2048-partien.csv
csv_separator = ;
games_date = Datum
games_level = Niveau
games_help = Genutzte Hilfen
games_no_help = Keine
games_unknown_help = Unbekannt
