title_playing = { points } · 2048
title_won = Gewonnen, { points } · 2048
title_over = Partie vorbei, { points } · 2048
game_board = 2048-Spielbrett
best_label = Sitzungs­rekord
best_label_remembered = Rekord

## Buttons

new_game = Neue Partie
restart = Neustart
bring_back = Zurückholen
bring_back_score = { points }

## The two dialogs

you_won = 2048 geschafft!
continue_game = Weiter bis { $tile }
game_over = Partie vorbei
largest_tile = Größte Kachel: { $tile }
new_best = Dein Rekord in dieser Sitzung.
new_best_remembered = Dein neuer Rekord.
better_than = { $games ->
    [one] Besser als deine letzte Partie.
   *[other] Besser als { $than } deiner letzten { $games } Partien.
}
your_best_is = Dein Rekord liegt bei { $score }.
moves_made = { moves }.
challenge_missed = Duell verloren: Du hast { points } nicht übertroffen.
help_none = Ohne „Rückgängig“, Tipps und Autoplay.
help_undo = Mit „Rückgängig“.
help_coach = Mit Tipps oder Coach.
help_coach_undo = Mit „Rückgängig“ sowie Tipps oder Coach.
help_autoplay = Mit Autoplay.
help_autoplay_undo = Mit Autoplay und „Rückgängig“.
help_autoplay_coach = Mit Autoplay sowie Tipps oder Coach.
help_autoplay_coach_undo = Mit Autoplay, „Rückgängig“ sowie Tipps oder Coach.

## The daily game

todays_game_of = Partie des Tages, { $day }.
daily_game_of = Partie des Tages vom { $day }.
same_tiles = Alle bekommen diese Kacheln.
not_first_try = Nicht der erste Versuch.
today_about = Für alle gleich und um Mitternacht neu. Ein Tag zählt, wenn du eins von beiden am selben Tag beendest.
today_not_remembered = Deine Partien werden auf diesem Gerät nicht gespeichert. Schließt du den Tab, zählen sie nicht mehr zu deinen Tagen in Folge.
last_seven_days = Die letzten sieben Tage
weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
that_days_game = Partie dieses Tages
that_days_puzzle = Rätsel dieses Tages
day_not_played = Noch nicht gespielt.
day_game = Partie: { points }, größte Kachel { $tile }.
day_later_try = Ein späterer Versuch: { points }.
day_game_under_way = Erster Versuch läuft: bisher { points }.
day_finished_late = An einem anderen Tag beendet, zählt also nicht zu deinen Tagen in Folge.
day_solved_early = Das war vor heute. Spiel noch einmal, damit der Tag zählt.
day_puzzle_tried = Rätsel noch nicht gelöst.
day_puzzle_clean = Rätsel auf Anhieb gelöst.
day_puzzle_helped = Rätsel gelöst.
said_date = { $day }.

## Share

copy_challenge = Duell-Link kopieren
copy_position = Stellung kopieren
about_link = Diese Partie mit allen Zügen
about_challenge = Gleiche Kacheln, deine Punkte als Ziel
about_position = Nur das Brett, wie es jetzt ist
shared_link = Dazu kommt ein Link zu einer Partie mit denselben Kacheln.
save_as_file = Als Datei speichern
shared_result = 2048: { result } Größte Kachel: { $tile }.

## More

redo = Zug wiederholen
review_this_game = Diese Partie analysieren
coach_about = Weist dich beim Spielen auf Fehler hin
speed = Tempo

## Lines below the board

goal_by_touch = Wisch und verschmilz gleiche Kacheln bis zur 2048.
goal_by_keys = Verschmilz mit den Pfeiltasten gleiche Kacheln bis zur 2048.
how_to_play = So geht’s
made_tile = { $tile } geschafft!
next_goal = Nächstes Ziel
focus = Diesmal: { habit_title }
coach_is_on = Der Coach ist an. Er meldet sich bei schlechten Zügen.
resume_review = Zurück zur Analyse
played_before = Schon im Browser gespielt?
legend_undo = Rückgängig
legend_restart = Neustart
legend_hint = Tipp
challenge = Duell: Übertriff { points }.
challenge_beaten = Duell gewonnen: { points } übertroffen!
game_is_paused = Die Partie pausiert. Drück erst „Weiter“.
game_is_over = Die Partie ist vorbei, es gibt keinen Zug mehr.
autoplay_stopped = Autoplay gestoppt.
nothing_to_redo = Es gibt keinen Zug zum Wiederholen.
game_copied = Link kopiert. Er enthält die Partie bis zu diesem Zug.
long_game_copied = Link kopiert. Er ist so lang, dass Chats ihn kürzen könnten. Eine Datei ist sicherer.
challenge_copied = Duell-Link kopiert. Er startet diese Partie von vorn.
position_copied = Stellung kopiert.
result_copied = Ergebnis kopiert.
game_saved = Gespeichert. Du kannst die Datei in der Analyse öffnen.
bad_address = Diese Adresse lässt sich nicht öffnen.

## What only a screen reader says

said_continuing = Es geht weiter.
said_undone = Zurückgenommen.
said_redone = Zug wiederholt.
said_nothing_to_undo = Nichts zurückzunehmen.
said_restarted = Neu gestartet.
said_new_game = Neue Partie.
said_game_opened = Partie geöffnet.
said_brought_back = Zurückgeholt.
said_won = 2048, du hast gewonnen! Pause, bis du „Weiter“ drückst.
said_game_over = Partie vorbei.
said_loading_coach = Der Coach wird geladen.
said_autoplay_started = Autoplay ist an. Plus und Minus ändern das Tempo, andere Tasten stoppen es.
said_slow = Langsames Tempo.
said_normal = Normales Tempo.
said_fast = Schnelles Tempo.
