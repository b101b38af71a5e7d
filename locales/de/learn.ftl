learn_title = Lernen · 2048
learn_title_with_name = { $name } · Lernen · 2048
learn_board = Übungsbrett

## The list

daily_about = Jeden Tag ein neues
daily_clean = Auf Anhieb gelöst
daily_helped = Gelöst
puzzle_streak = Rätselserie
streak_about = Wie viele in Folge?
streak_best_so_far = Dein Rekord: { $solved }
streak_under_way = Weiter bei { $solved }
endgames_note = Die letzte Etappe üben
endgames_about = Jedes Endspiel ist die letzte Etappe vor einer großen Kachel: Bilde noch eine 512 und verschmilz die Kette. Jeder Versuch beginnt anders, und der Coach bewertet jeden Zug, nachdem du ihn gemacht hast.
endgames_download = Ab 8192 lädt der Coach einmalig weitere Daten. Danach geht alles offline.
endgame_tally = { $tries ->
    [0] Noch nicht versucht.
   *[other] { $made } von { $tries } geschafft.
}
best_match = Beste Übereinstimmung: { $percent } %.
retry_title = Verpatzte Rätsel
retry_count = Zu wiederholen: { $count }
best_tile_question = Was war bisher deine größte Kachel?
best_tile_answer = { $group ->
    [to-512] bis 256
    [to-2048] 512 oder 1024
    [to-8192] 2048 oder 4096
   *[beyond] ab 8192
}
change_level = Meine Stufe ändern
suggest_focus = Zu deinem Schwerpunkt: { $lesson }
suggest_first = Fang hier an: { $lesson }
suggest_endgames = Ein Endspiel trainieren
suggest_next = Nächste Lektion: { $lesson }
suggest_stars = Drei Sterne holen: { $lesson }
suggest_today = Rätsel des Tages lösen
suggest_streak = Rätselserie starten
loading_lessons = Lektionen werden geladen …
group_heading = { $group ->
    [to-512] Bis 512
    [to-2048] Bis 2048
    [to-8192] Bis 8192
   *[beyond] Über 8192 hinaus
}
stars_label = { $stars } von 3 Sternen
themes_heading = Rätsel nach Thema
theme_name = { $theme ->
    [survive] Überleben
    [keep-corner] Ecke halten
    [win-corner] Ecke erreichen
    [free-tile] Kacheln befreien
    [merge] Das richtige Paar
    [prepare] Paare vorbereiten
   *[break-rule] Regel brechen
}
theme_count = { $solved } von { $count }
no_such_day = Für den Tag „{ $name }“ gibt es kein Rätsel. Ein Tag wird wie 20261225 geschrieben und darf nicht in der Zukunft liegen.
no_such_lesson = Es gibt keine Lektion „{ $name }“. Wähle unten eine aus.
no_such_theme = Es gibt kein Thema „{ $name }“. Wähle unten eins aus.
no_such_puzzle = Es gibt kein Rätsel „{ $name }“. Die Nummern reichen von 1 bis { $last }.

## A lesson

lesson_step = { $number ->
    [0] Beispiel
   *[other] Übung { $number } von { $count }
}
watch_first = Erst zuschauen
watch_again = Nochmal ansehen
start_exercises = Übungen starten
again = Nochmal
move_count = Zug { $number } von { $count }
goal_make = Bilde eine { $tile } in { moves_dative }
goal_make_another = Bilde noch eine { $tile } in { moves_dative }
goal_put = Bring in { moves_dative } eine { $tile } ins umrandete Feld
goal_corner = Bring die { $tile } in { moves_dative } in die Ecke
goal_lock = Verriegle die untere Reihe in { moves_dative }
goal_pairs = { $moves ->
    [1] Verschmilz { $pairs } Paare in einem Zug
   *[other] Ordne und verschmilz { $pairs } Paare in { moves_dative }
}
goal_last = { $moves ->
    [one] Überstehe { $moves } Zug ohne Risiko
   *[other] Überstehe { $moves } Züge ohne Risiko
}
goal_never_forced = Vermeide { moves } lang den Zugzwang
rule_corner = Lass die { $tile } in der Ecke.
rule_hold = Kacheln ab { $tile } dürfen nur zum Verschmelzen rutschen.
rule_no_risk = Kein Zug darf die Partie riskieren.
correct = Richtig!
right_so_far = Gut. Weiter so.
try_once_more = Versuch es nochmal.
watch_what_follows = Sieh, was dann passiert.
nothing_slides = Nach { direction } bewegt sich nichts.
hint_tiles = { $tiles ->
    [1] Achte auf die markierte Kachel. Ein zweiter Tipp zeigt den Zug.
   *[other] Achte auf die markierten Kacheln. Ein zweiter Tipp zeigt den Zug.
}
hint_move = Zieh nach { direction }.
fault_shifts = Der Zug nach { direction } zieht die { $tile } von ihrem Platz.
fault_forces = Ziehst du nach { direction }, kann eine neue Kachel dich zwingen, eine große zu bewegen.
fault_dead_end = Der Zug nach { direction } geht noch gut, aber danach wird jeder Weg gefährlich.
fault_corner_taken = Ziehst du nach { direction }, liegt die { $tile } in der Ecke.
fault_row_has_pair = Ziehst du nach { direction }, hat die untere Reihe ein Paar und kann noch rutschen.
fault_row_has_gap = Der Zug nach { direction } lässt eine Lücke in der unteren Reihe.
fault_misplaced = Der Zug nach { direction } bringt die { $tile } auf ein anderes Feld.
fault_fewer_pairs = Der Zug nach { direction } verschmilzt weniger als { $pairs } Paare.
fault_late = Ziehst du nach { direction }, reichen die Züge nicht bis zum Ziel.
too_few_moves = Dann reichen die Züge nicht.
lesson_done = Lektion geschafft
stars_earned = { $stars ->
    [3] Drei Sterne: kein falscher Zug und kein Tipp.
   *[other] Für drei Sterne wiederhole sie ohne falschen Zug und ohne Tipp.
}
repeat_lesson = Wiederholen
practise_in_puzzles = Mit Rätseln üben
practise_in_a_game = In einer Partie ausprobieren

## A puzzle

puzzle_title = Rätsel { $number }
puzzle_of_day = Rätsel vom { $day }
solve_again = Noch einmal lösen
retry_about = Hier lagst du schon einmal falsch. Das Rätsel kommt wieder, bis du es fehlerfrei löst.
retry_done = Fertig: zurück zu „Lernen“
theme_progress = Gelöst: { $solved } von { $count }.
streak_label = Serie
puzzle_task = { $moves ->
    [1] Finde den besten Zug
   *[other] Finde die { $moves } besten Züge in Folge
}
puzzle_about = { $moves ->
    [1] Ein Zug ist klar besser als die anderen.
   *[other] Jedes Mal ist ein Zug klar besser als die anderen.
}
streak_rules = Die Rätsel werden schwerer, und ein falscher Zug beendet die Serie. Es gibt kein Zeitlimit.
theme_about = { $theme ->
    [survive] Der falsche Zug kann die Partie beenden.
    [keep-corner] Lass die großen Kacheln, wo sie hingehören.
    [win-corner] Deine größte Kachel braucht eine Ecke.
    [free-tile] Lass keine kleine Kachel zwischen großen eingesperrt.
    [merge] Ein Paar ist wichtiger als die anderen.
    [prepare] Zieh so, dass die richtigen Kacheln zusammenkommen.
   *[break-rule] Manchmal ist der Zug, den du sonst meidest, der beste.
}
skipped = Übersprungen. Das geht nur einmal.
puzzle_done = Gelöst: { $theme }
puzzle_step = Zug { $number } – { $words }
worth_the_corner = Dafür lohnt es sich, die { $tile } aus der Ecke zu ziehen.
rule_is_broken = Weg von den großen Kacheln ist selten richtig, hier aber schon.
next_puzzle = Nächstes Rätsel
next_step = Nächster Schritt
streak_over = Serie vorbei: { $solved } gelöst
streak_best = Serie vorbei: { $solved } gelöst, dein Rekord
new_streak = Neue Serie
shared_streak = { $solved ->
    [one] 2048-Rätselserie: Ich habe { $solved } Rätsel gelöst.
   *[other] 2048-Rätselserie: Ich habe { $solved } Rätsel in Folge gelöst.
}

## What only a screen reader says

said_swiped = Nach { direction } gezogen.
said_streak = Serie: { $solved }.
said_level = Deine Lektionen beginnen bei: { group_heading }.
said_how_to_start = Drück die Eingabetaste, um die Übungen zu starten.
said_target = Das umrandete Feld liegt in Reihe { $row }, Spalte { $column }.
