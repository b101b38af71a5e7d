guide_contents = Anleitung
guide_way_back = Zurück zum Spiel

## About

about_heading = Über das Spiel
about = 2048 ist ein Schiebepuzzle mit { $side }×{ $side } Feldern. Verschmilz gleiche Kacheln und arbeite dich bis zur { $goal } hoch. Das Spiel läuft auf deinem Gerät, ohne Konto, Werbung oder Tracking. Nach dem ersten Besuch funktioniert es auch offline.

## How to play. Each caption stands under a picture of a board before and after a move.

rule_moves = Du beginnst mit zwei Kacheln. Jeder Zug schiebt alle Kacheln zu einem Rand, dann landet eine neue auf einem zufälligen freien Feld. In { $percent } % der Fälle ist es eine 2, sonst eine 4.
rule_moves_caption = Nach unten: Beide Kacheln rutschen, eine dritte kommt dazu.
rule_merges = Treffen zwei gleiche Kacheln aufeinander, verschmelzen sie zu einer, und du bekommst deren Wert als Punkte. Paare bilden sich von dem Rand aus, zu dem du ziehst. Jede Kachel verschmilzt nur einmal pro Zug.
rule_merges_caption = Nach links, noch ohne neue Kachel: { points }.
rule_blocked = Kann in dieser Richtung nichts rutschen oder verschmelzen, zählt der Zug nicht, und es kommt keine Kachel dazu.
rule_blocked_caption = Nach rechts geht nichts.
rule_pause = Bei deiner ersten { $goal } pausiert die Partie. Mit „Weiter“ setzt du sie fort.
rule_pause_caption = Nach links: Die 2048 entsteht.
rule_end = Die Partie ist vorbei, wenn kein Zug mehr das Brett verändert.
rule_end_caption = Nach links: Die neue Kachel blockiert das Brett.
rule_undo = „{ undo }“ nimmt einen Zug oder ein „Weiter“ zurück, bis zu { $limit } Schritte weit und auch nach dem Ende der Partie. „Zug wiederholen“ stellt den Schritt wieder her.
rule_undo_caption = „{ undo }“ löst die Blockade.
rule_restart = „Neustart“ führt zum Anfang dieser Partie, „Neue Partie“ beginnt eine andere. Beide setzen Punkte und Züge auf null und leeren den Verlauf für „{ undo }“.
rule_restart_caption = „Neustart“ nach zwei Zügen.
rule_not_saved = Partien werden nur auf Wunsch gespeichert. Lädst du die Seite neu, geht die Partie weiter. Schließt du den Tab, ist sie weg. Um deine Partien zu behalten, öffne „Mehr“, dann „Einstellungen“, und schalte „Auf diesem Gerät merken“ ein.

## Tips

tips_heading = Tipps
tip_lesson = Lektion: { $lesson }
tip_corner_heading = Gib der größten Kachel einen festen Platz
tip_corner = Halte sie in einer Ecke oder an einem Rand und meide die Gegenrichtung, die sie dort wegzieht.
tip_corner_keeps = Nach links: Die 128 bleibt in der Ecke.
tip_corner_pulls = Nach oben: Sie rutscht heraus.
tip_pairs_heading = Behalte das ganze Brett im Blick
tip_pairs = Ein Zug kann viele Paare verschmelzen, auch über Lücken hinweg.
tip_pairs_caption = { $pairs ->
    [one] Nach links: { $pairs } Paar verschmilzt und bringt { points }.
   *[other] Nach links: { $pairs } Paare verschmelzen und bringen { points }.
}
tip_room_heading = Lass Platz
tip_room = Halte Felder neben deiner Hauptkette frei, also neben den großen Kacheln, die der Größe nach aufgereiht sind. Dort können kleine Kacheln wachsen und in die Kette nachrücken.
tip_room_roomy = { $cells ->
    [one] Nach unten: { $cells } Feld bleibt frei.
   *[other] Nach unten: { $cells } Felder bleiben frei.
}
tip_room_tight = Nach rechts: nur eins, für die neue Kachel.
tip_continue_heading = Weiterspielen ist freiwillig
tip_continue = Mit der 2048 hast du gewonnen. Hör dann auf oder schau, wie weit du noch kommst.
tip_continue_caption = Nach links: gewonnen, mit Platz zum Weiterspielen.
tip_undo_heading = Lerne mit „{ undo }“
tip_undo = Wenn es eng wird, probier jede Richtung aus und nimm den Zug wieder zurück.
tip_undo_fatal = Nach rechts: Kommt eine 2, ist es vorbei.
tip_undo_safe = Nach unten: Es geht weiter.

## Controls

controls_heading = Steuerung
touch_heading = Touch und Maus
touch = Wisch mit Finger oder Maus über das Brett oder direkt daneben, oder nutze die Richtungstasten. „{ undo }“, „Neustart“, „Neue Partie“ und „Weiter“ wirken sofort, ohne Rückfrage. In den Einstellungen kannst du die Richtungstasten nach links legen und den Ton einschalten.
keyboard_heading = Tastatur
keyboard = Die Tasten wirken, solange das Brett zu sehen ist und den Fokus hat. Klick es an oder geh mit Tab hin.
keys_move = Pfeiltasten oder W A S D
keys_move_action = Ziehen
keys_undo_action = Rückgängig, Zug wiederholen
keys_speed = + und −
keys_speed_action = Autoplay-Tempo ändern
keys_escape = Esc
keys_escape_action = Wischen abbrechen oder Menü schließen
screen_reader_heading = Mit Screenreader
screen_reader = Jede deiner Aktionen wird angesagt. Wenn die Pfeiltasten die Seite vorlesen, statt zu ziehen, wechsle in den Fokusmodus: in Orca mit Einfg und A.
keys_row_action = Reihe vorlesen, von oben gezählt
keys_column_action = Spalte vorlesen, von links gezählt
keys_board_action = Ganzes Brett vorlesen
keys_score_action = Punkte, Züge und mögliche Richtungen vorlesen

## Levels and progress

progress_heading = Level und Fortschritt
progress_levels = Es gibt nur ein Brett, keine Level und kein Zeitlimit. Schwerer wird es von selbst, weil große Kacheln Platz wegnehmen. Mit „Neustart“ spielst du dieselben Kacheln noch einmal anders, mit „Neue Partie“ bekommst du andere.
progress_kept_html = Deine Einstellungen und dein Fortschritt unter „{ learn }“ bleiben immer erhalten. Partien und Rekord verschwinden mit dem Tab, außer <b>Auf diesem Gerät merken</b> ist eingeschaltet. Du wirst einmal danach gefragt, im 30. Zug oder am Ende der ersten Partie. In der installierten App ist die Option von Anfang an aktiv. Schaltest du sie aus, werden die gespeicherten Partien gelöscht. Für den Rekord zählt nur, was du selbst spielst, also weder Autoplay noch Partien, die jemand anderes begonnen hat.
progress_backup_html = All das liegt nur in diesem Browser, und <b>Safari vergisst eine Website nach einer Woche ohne Besuch</b>. Installiere deshalb die App auf dem Home-Bildschirm oder speichere eine Sicherung. Beides geht in den Einstellungen. Eine aus Safari installierte App ist zunächst leer: Stell dort eine Sicherung wieder her, wie auf einem neuen Gerät.

## Keep and share a game

keep_heading = Partien behalten und teilen
keep_games_html = <b>{ your_games }</b> zeigt die Partien, in denen du gezogen hast, und wie du dich verbesserst. Dort kannst du sie fortsetzen, analysieren, teilen oder löschen.
keep_bring_back_html = <b>Zurückholen</b> erscheint, wenn eine Partie ersetzt wird, in der du schon gezogen hast, und bleibt { $long } Züge lang sichtbar. Es öffnet die letzte Partie mit mindestens { $long } Zügen, sonst einfach die letzte.
keep_share_html = <b>Teilen</b> unter „Mehr“ verschickt dein Ergebnis und nennt die Hilfen, die du genutzt hast. Außerdem gibt es dort drei Links. Der erste enthält die ganze bisherige Partie. Bei einem Duell bekommen andere dieselben Kacheln und müssen deine Punkte übertreffen. Eine Stellung ist nur das Brett.
keep_today_html = Unter <b>Heute</b> gibt es eine Partie und ein Rätsel, die am selben Datum für alle gleich sind. Es zählt dein erster Versuch. Beende jeden Tag eins von beiden, um Tage in Folge zu sammeln.
keep_replay_html = <a href="replay/">Replay oder Stellung öffnen</a> unter „Mehr“ lädt eine Datei oder eine eingefügte Stellung. Du kannst bei jedem Zug übernehmen.

## The coach

coach_heading = Der Coach
coach_download = Der Coach wird geladen, wenn du ihn zum ersten Mal fragst: 1,3 MB, dazu 5,6 MB, sobald sich vier große Kacheln auf dem Brett drängen oder der Coach selbst ab 4096 spielt. Er wird auch nach 30 Zügen einer Partie geladen, außer dein Browser soll Daten sparen. So gehen Tipp und Analyse auch offline. Er sieht nur das Brett und weiß über die nächste Kachel nicht mehr als du. Seine Zahl zu einem Zug ist die Chance, mit solidem Spiel die nächste große Kachel zu schaffen. Ab vier großen Kacheln ist es seine eigene Chance.
coach_hints_html = <b>{ hint }</b> markiert einen Zug und begründet ihn. Unter „Mehr“ findest du den <b>{ coach }</b>, der dich beim Spielen auf Fehler hinweist, und <b>Autoplay</b>, das spielt, bis du es stoppst.
coach_review_html = Die <b>{ review }</b> gibt es am Ende der Partie und unter „Mehr“. Sie sagt dir, woran du gescheitert bist, was du als Erstes ändern solltest und auf welchem Niveau du spielst. Dort kannst du an deinen Fehlern üben, andere Züge ausprobieren und jede Stellung aufbauen und trainieren.

## FAQ

faq_heading = FAQ
faq_merge = Wie verschmelzen Kacheln?
faq_merge_answer = Immer zwei gleiche. Liegen drei in einer Linie, verschmelzen die beiden, die näher an dem Rand liegen, zu dem du ziehst.
faq_twice = Kann eine Kachel in einem Zug zweimal verschmelzen?
faq_twice_answer = Nein. Aus der Reihe 2, 2, 2, 2 wird 4, 4.
faq_score = Wie werden die Punkte gezählt?
faq_score_answer = Es zählt jede Kachel, die durch Verschmelzen entsteht. Zwei 16er bringen zusammen 32 Punkte.
faq_new_tile = Kommt bei jedem Zug eine Kachel dazu?
faq_new_tile_answer = Ja, wenn er das Brett verändert.
faq_2048 = Was passiert bei 2048? Ist dann Schluss?
faq_2048_answer = Die Partie pausiert einmal. Nach „Weiter“ läuft sie, solange du ziehen kannst, höchstens bis zur Kachel { $largest }.
faq_every_game = Lässt sich die 2048 in jeder Partie schaffen?
faq_every_game_answer = Nein. Neue Kacheln fallen zufällig, und eine Pechsträhne kann das Brett auch bei umsichtigem Spiel blockieren.
faq_save = Kann ich eine Partie zurückspulen oder speichern?
faq_save_answer = „{ undo }“ nimmt jeweils eine Aktion zurück. Um deine Partien zu behalten, schalte in den Einstellungen „Auf diesem Gerät merken“ ein. Auf ein anderes Gerät bringst du sie mit einer Sicherung.
faq_undo = Was stellt „{ undo }“ wieder her?
faq_undo_answer = Die Kacheln, die Punkte, die Zahl der Züge, die Pause und die kommenden Kacheln. Derselbe Zug bringt dieselbe neue Kachel.
faq_privacy = Schickt ein Link meine Partie irgendwohin?
faq_privacy_answer = Nein. Die Partie steht in der Adresse hinter dem #, und diesen Teil senden Browser nie an einen Server.

## Between the game and the guide

game_needs_scripts = Das Spiel braucht JavaScript, das ausgeschaltet ist. Schalte es ein und lade die Seite neu. Die Anleitung unten funktioniert auch ohne.
game_keys = Du ziehst mit den Pfeiltasten. Z nimmt einen Zug zurück, Y stellt ihn wieder her. H gibt einen Tipp. 1 bis 4 lesen eine Reihe vor, 5 bis 8 eine Spalte und B das ganze Brett.
