### Form of address: du, in lower case. Short imperatives (wisch, bring, halte); infinitives on buttons.
### tile: Kachel (by its value: die 8, zwei 8er)
### cell: Feld
### board: Brett
### move: Zug
### swipe: wischen (noun: Zug)
### merge: verschmelzen
### corner: Ecke
### row: Reihe
### column: Spalte
### line (row or column): Linie
### pair: Paar
### run: Partie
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
### daily game: Tagesspiel
### undo, redo: Zurück, Vorwärts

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

undo = Zurück
move_button = Nach { direction } ziehen
hint = Tipp
copy_result = Ergebnis kopieren
share_result = Ergebnis teilen
learn = Lernen
review = Analyse
coach = Coach
your_games = Deine Partien
retry = Neu versuchen
dismiss = Schließen
copy_link = Link kopieren
link_to_copy = Link zum Kopieren
score_label = Punkte
moves_label = Züge
points_gained = +{ $digits }
tiles_table = Kacheln
empty_cell = leer

## The board, for a screen reader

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

## The one thing to change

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
coach_failed = Der Coach konnte nicht geladen werden. Prüfe die Verbindung und versuch es erneut, oder lade die Seite neu. Du kannst weiterspielen.
rough = Nur grobe Werte: Eine Endspieltabelle wurde nicht geladen.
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
