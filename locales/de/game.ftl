title_playing = { points } · 2048
title_won = Gewonnen, { points } · 2048
title_over = Spiel vorbei, { points } · 2048
game_board = 2048-Spielbrett
best_label = Sitzungs­rekord
best_label_remembered = Rekord

## Buttons

new_game = Neues Spiel
restart = Neustart
bring_back = Altes Spiel
bring_back_score = { points }
todays_game = Tages­spiel
share = Teilen
more = Mehr

## The two dialogs

you_won = 2048 geschafft!
continue_run = Weiter bis { $tile }
game_over = Spiel vorbei
largest_tile = Größte Kachel: { $tile }
new_best = Dein Rekord in dieser Sitzung.
new_best_remembered = Dein neuer Rekord.
challenge_missed = Duell verloren: Du hast { points } nicht übertroffen.
help_none = Ohne „Zurück“, Tipps und Autoplay.
help_undo = Mit „Zurück“.
help_coach = Mit Tipps oder Coach.
help_coach_undo = Mit „Zurück“ sowie Tipps oder Coach.
help_autoplay = Mit Autoplay.
help_autoplay_undo = Mit Autoplay und „Zurück“.
help_autoplay_coach = Mit Autoplay sowie Tipps oder Coach.
help_autoplay_coach_undo = Mit Autoplay, „Zurück“ sowie Tipps oder Coach.

## The daily game

todays_game_of = Tagesspiel, { date }.
daily_game_of = Tagesspiel vom { date }.

## Share

copy_challenge = Duell kopieren
copy_position = Stellung kopieren
about_link = Diese Partie mit allen Zügen
about_challenge = Gleiche Kacheln, deine Punkte als Ziel
about_position = Nur das Brett, wie es jetzt ist
shared_link = Dazu kommt ein Link zum Spiel mit denselben Kacheln.
save_as_file = Als Datei speichern
shared_result = 2048: { result } Größte Kachel: { $tile }.

## More

autoplay = Autoplay
redo = Vorwärts
earlier_runs = Frühere Partien
sound = Ton
replay = Replay
no_earlier_runs = Noch keine. Wenn du eine Partie verlässt, findest du sie hier.
earlier_run =
    { points }
    { moves }
speed = Tempo
speed_off = Aus
speed_slow = Langsam
speed_normal = Normal
speed_fast = Schnell
theme = Design
theme_system = System
theme_light = Hell
theme_dark = Dunkel
animation = Animation
pad_side = Steuerkreuz
side_left = Links
side_right = Rechts

## Remember on this device

remember = Auf diesem Gerät merken
remember_is_off = Schließt du den Tab, sind deine Partien weg.
remember_is_on = Deine Partien bleiben auf diesem Gerät.
suggest_remember = Partien fürs nächste Mal behalten?
decline_remember = Nein, danke
forget_question = Ausschalten und deine Partien, Ergebnisse, Sterne und deinen Rekord von diesem Gerät löschen?
forget = Ausschalten und löschen
keep_remembering = Behalten
forgotten = Von diesem Gerät gelöscht. Dieser Tab behält seine Partien, bis du ihn schließt.
not_remembered = Deine Partien konnten nicht gespeichert werden, weil der Browserspeicher voll oder gesperrt ist.
remembered_damaged = Einige deiner gespeicherten Partien waren beschädigt und ließen sich nicht öffnen.

## Lines below the board

goal_by_touch = Wisch und verschmilz gleiche Kacheln bis zur 2048.
goal_by_keys = Verschmilz mit den Pfeiltasten gleiche Kacheln bis zur 2048.
how_to_play = So geht’s
made_tile = { $tile } geschafft!
next_goal = Nächstes Ziel
focus = Diesmal: { habit_title }
coach_is_on = Der Coach ist an. Er meldet sich bei schlechten Zügen.
resume_review = Zurück zur Analyse
legend_undo = Zurück
legend_restart = Neustart
legend_hint = Tipp
keys_lost = Tasten inaktiv. Klick aufs Brett oder geh mit Tab hin.
challenge = Duell: Übertriff { points }.
challenge_beaten = Duell gewonnen: { points } übertroffen!
run_is_paused = Die Partie pausiert. Drück erst „Weiter“.
run_is_over = Das Spiel ist vorbei, es gibt keinen Zug mehr.
autoplay_stopped = Autoplay gestoppt.
nothing_to_redo = Nichts wiederherzustellen.
todays_game_opened = Tagesspiel: Bis Mitternacht (UTC) bekommen alle diese Kacheln.
run_copied = Link kopiert. Er enthält die Partie bis zu diesem Zug.
long_run_copied = Link kopiert. Er ist so lang, dass Chats ihn kürzen könnten. Eine Datei ist sicherer.
challenge_copied = Duell kopiert. Es startet diese Partie von vorn.
position_copied = Stellung kopiert.
result_copied = Ergebnis kopiert.
run_saved = Gespeichert. Öffne die Datei auf der Replay-Seite.
bad_address = Diese Adresse lässt sich nicht öffnen.

## What only a screen reader says

said_continuing = Es geht weiter.
said_undone = Zurückgenommen.
said_redone = Wiederhergestellt.
said_nothing_to_undo = Nichts zurückzunehmen.
said_restarted = Neu gestartet.
said_new_game = Neues Spiel.
said_run_opened = Partie geöffnet.
said_brought_back = Zurückgeholt.
said_won = 2048, du hast gewonnen! Pause, bis du „Weiter“ drückst.
said_game_over = Spiel vorbei.
said_loading_coach = Der Coach wird geladen.
said_autoplay_started = Autoplay ist an. Plus und Minus ändern das Tempo, andere Tasten stoppen es.
said_slow = Langsames Tempo.
said_normal = Normales Tempo.
said_fast = Schnelles Tempo.
