## To 512

lesson_slide_and_merge_title = Schieben und verschmelzen
lesson_slide_and_merge_idea = Ein Zug schiebt alle Kacheln. Zwei mit derselben Zahl verschmelzen: Aus 2 und 2 wird 4. Mach so weiter bis zur 2048.
lesson_slide_and_merge_caption = Nach links verschmelzen die 2er, nach unten die 4er. Nach jedem Zug kommt eine neue Kachel: meist eine 2, manchmal eine 4.
lesson_slide_and_merge_1 = Kacheln rutschen, so weit sie können. Zieh mit den Pfeiltasten, dem Steuerkreuz oder durch Wischen.
lesson_slide_and_merge_2 = Schieb die 4er zusammen, dann verschmelzen sie.
lesson_slide_and_merge_3 = Pro Zug verschmilzt eine Kachel nur einmal. Bilde erst zwei 8er, dann daraus die 16.
lesson_slide_and_merge_4 = Kacheln verschmelzen nur in derselben Reihe oder Spalte. Schieb erst beide 8er an einen Rand.
lesson_slide_and_merge_5 = Ist das Brett voll und passt nichts zusammen, endet die Partie. Verschmilz die unteren 4er so, dass die neue 8 eine andere 8 berührt.

lesson_make_room_title = Platz schaffen
lesson_make_room_idea = Jeder Zug bringt eine Kachel mehr, jedes Verschmelzen eine weniger. Damit Platz bleibt, wähle den Zug mit den meisten Paaren.
lesson_make_room_caption = Ein Zug nach links verschmilzt drei Paare: die 4er, die 2er und zwei der 8er.
lesson_make_room_1 = Ein Paar sind zwei Kacheln mit derselben Zahl. Sie verschmelzen auch über eine Lücke hinweg.
lesson_make_room_2 = Zähl erst die Paare in den Reihen, dann die in den Spalten.
lesson_make_room_3 = Noch passt nichts zusammen. Schieb erst die 8, die 4 und die 2 über ihre Partner.

lesson_pick_a_corner_title = Eine Ecke wählen
lesson_pick_a_corner_idea = Halte deine größte Kachel in einer Ecke, dort ist sie nicht im Weg. Jede Ecke geht. In den Lektionen ist es die unten links.
lesson_pick_a_corner_caption = Nach unten, dann nach links: Die 32 ist in der Ecke.
lesson_pick_a_corner_1 = Die Ecke ist umrandet, und nichts ist im Weg.
lesson_pick_a_corner_2 = Auf die Reihenfolge kommt es an. Die 4 darf nicht zuerst dort sein.
lesson_pick_a_corner_3 = Die 8 besetzt die Ecke. Die Reihe der 64 ist voll und kann nicht rutschen. Schieb die 8 weg und lass die 64 hineinfallen.

lesson_three_directions_title = Drei Richtungen
lesson_three_directions_idea = Zieh nach unten und links, manchmal nach rechts. Nach oben lieber nicht: Das holt deine größte Kachel aus der Ecke.
lesson_three_directions_caption = Nur nach unten und links: Die 8er und 16er verschmelzen, die 64 bleibt liegen.
lesson_three_directions_1 = Die 16er kannst du in zwei Richtungen verschmelzen, aber eine davon bewegt die 64.
lesson_three_directions_2 = Bring eine 16 über die andere und verschmilz sie.
lesson_three_directions_3 = Hol die obere 16 herunter. Den Rest erledigt die untere Reihe.

lesson_line_up_a_pair_title = Paare vorbereiten
lesson_line_up_a_pair_idea = Denk einen Zug voraus. Bring mit dem ersten Zug zwei gleiche Kacheln zusammen und verschmilz sie mit dem nächsten.
lesson_line_up_a_pair_caption = Nach links: 8 liegt über 8. Nach unten: Sie verschmelzen.
lesson_line_up_a_pair_1 = Überleg, wo die obere 8 bei jedem Zug landen würde.
lesson_line_up_a_pair_2 = Die 16er liegen weit auseinander. Ein Zug bringt sie in eine Spalte.
lesson_line_up_a_pair_3 = Die obere 32 würde zu weit nach links rutschen. Leg erst eine kleine Kachel als Bremse daneben.

lesson_lock_your_row_title = Reihe verriegeln
lesson_lock_your_row_idea = Eine volle untere Reihe ohne Paar kann nicht rutschen: Sie ist verriegelt. Nach rechts ziehst du dann so sicher wie nach links.
lesson_lock_your_row_caption = Nach unten: Die untere Reihe ist voll. Bei Zügen nach rechts und links bleibt sie liegen.
lesson_lock_your_row_1 = Verriegelt heißt: vier Kacheln, kein Paar. Füllst du die Lücke sofort, entsteht ein 4er-Paar.
lesson_lock_your_row_2 = Die Reihe ist voll, kann aber wegen der beiden 16er noch rutschen. Verschmilz sie und füll die Lücke.
lesson_lock_your_row_3 = Die obere 32 muss nach rechts. Verriegle erst die untere Reihe.

## To 2048

lesson_feed_the_row_title = Untere Reihe ausbauen
lesson_feed_the_row_idea = Um eine Kachel der unteren Reihe zu verdoppeln, bau darüber eine gleiche und lass sie hineinfallen. Fang nahe der Ecke an.
lesson_feed_the_row_caption = Zwei 16er werden über der 32 zur zweiten 32. Die fällt dann hinunter.
lesson_feed_the_row_1 = Du hast eine zweite 32. Bring sie über die erste.
lesson_feed_the_row_2 = Füll erst die Lücke neben den beiden 16ern. Dann landet ihre 32 über der anderen 32.
lesson_feed_the_row_3 = Bau aus den 16ern und der oberen 32 eine zweite 64 und lass sie fallen.

lesson_build_a_chain_title = Eine Kette bauen
lesson_build_a_chain_idea = Halte große Kacheln unten, der Größe nach geordnet, und kleinere darüber. In so einer Kette verschmilzt eine nach der anderen.
lesson_build_a_chain_caption = Eine 32 löst die Kettenreaktion aus: 64, 128, 256 und 512.
lesson_build_a_chain_1 = Fang am kleinen Ende der Kette an.
lesson_build_a_chain_2 = Die obere 64 ist größer als die Kachel darunter. Schieb sie dorthin, wo sie in die Kette passt.
lesson_build_a_chain_3 = Zwei 64er ergeben die 128, die der Kette fehlt.

lesson_free_a_small_tile_title = Kleine Kacheln befreien
lesson_free_a_small_tile_idea = Eine kleine Kachel zwischen großen kostet ein Feld. Schieb die große darüber zur Seite und verdopple die kleine, bis sie in die Reihe passt.
lesson_free_a_small_tile_caption = Nach links: Statt der 16 liegt eine 2 über der eingesperrten 2. Nach unten: Sie verschmelzen.
lesson_free_a_small_tile_1 = Die 4 in der unteren Reihe ist eingesperrt. Bring eine andere 4 darüber.
lesson_free_a_small_tile_2 = Mach aus den 2ern eine 4. Bring sie dorthin, wo jetzt die 32 ist.
lesson_free_a_small_tile_3 = Die 32 liegt über der eingesperrten 2. Schieb die 32 weg und mach aus der 2 eine 8.

lesson_crowded_board_title = Wenn es eng wird
lesson_crowded_board_idea = Auf fast vollem Brett kann die neue Kachel die Partie beenden. Zieh so, dass zwei Felder frei werden oder sich zwei gleiche Kacheln berühren.
lesson_crowded_board_caption = Nach unten verschmelzen zwei Paare. Egal, welche Kachel kommt: Es bleibt Platz.
lesson_crowded_board_1 = Stell dir vor jedem Zug das Brett mit einer neuen 2 oder 4 vor. Könntest du noch ziehen?
lesson_crowded_board_2 = Die 16er können in der Reihe oder der Spalte verschmelzen. Bei welchem Zug bleibt ein Paar?
lesson_crowded_board_3 = Denk dir in die letzte Lücke eine neue 2, dann eine 4. Beide Male muss ein Paar bleiben.

## To 8192

lesson_forced_move_title = Zugzwang vermeiden
lesson_forced_move_idea = Sind deine Reihen voll, ohne Paar und ohne Kachel darüber, kannst du nur nach oben ziehen. Prüfe, ob eine neue Kachel dazu führen könnte.
lesson_forced_move_caption = Die Falle: Nach links bleibt eine Lücke, eine 2 füllt sie, es geht nur nach oben. Die Ecke ist verloren.
lesson_forced_move_1 = Nur einer der Züge lässt in der zweiten Reihe von unten ein Paar übrig.
lesson_forced_move_2 = Lass keine Dreierreihe stehen, die eine neue Kachel füllen könnte, ohne ein Paar zu bilden.
lesson_forced_move_3 = Egal, welche Kachel kommt: Ein Zug nach unten, links oder rechts muss möglich bleiben.

lesson_snake_title = Die Schlange
lesson_snake_idea = Ist die untere Reihe voller großer Kacheln, bau die Reihe darüber nach rechts hin auf. So windet sich deine Kette wie eine Schlange.
lesson_snake_caption = Die zweite Reihe von unten verschmilzt nach rechts. Ihre 128 landet über der anderen und fällt hinein.
lesson_snake_1 = Die nächste große Kachel gehört über die kleinste der unteren Reihe.
lesson_snake_2 = Verschmilz die 16er und folge der Schlange nach rechts.
lesson_snake_3 = Bilde eine zweite 64 und folge der Schlange bis in die untere Reihe.

lesson_up_on_purpose_title = Gezielt nach oben
lesson_up_on_purpose_idea = Eine volle Spalte ohne Paar kann nicht rutschen. Sind drei Spalten so verriegelt, bewegt ein Zug nach oben nur die vierte.
lesson_up_on_purpose_caption = Nach oben: Nur die rechte Spalte rutscht, 128 liegt neben 128. Nach links: Sie verschmelzen.
lesson_up_on_purpose_1 = Die 32 ganz unten hat eine Reihe höher einen Partner.
lesson_up_on_purpose_2 = Prüfe die drei linken Spalten auf Paare. Heb dann die 64 an.
lesson_up_on_purpose_3 = In den linken Spalten gibt es Paare. Ein Zug nach oben ist also noch riskant.

lesson_win_back_the_corner_title = Ecke zurückerobern
lesson_win_back_the_corner_idea = Besetzt eine kleine Kachel deine Ecke, handle sofort. Halte die größte Kachel in einer vollen Linie fest und schieb die kleine weg.
lesson_win_back_the_corner_caption = Nach rechts: Die volle Reihe hält die 2048, die Ecke wird frei. Nach unten: Sie ist zurück.
lesson_win_back_the_corner_1 = Die Ecke ist frei. Nimm sie, bevor dort eine andere Kachel landet.
lesson_win_back_the_corner_2 = Die Reihe deiner 2048 ist voll, aber die untere hat eine Lücke.
lesson_win_back_the_corner_3 = Drei Spalten sind voll und ohne Paar, also kann nur die linke rutschen.
lesson_win_back_the_corner_4 = Zieh diesmal zuerst nach oben. So bekommt die 4096 eine volle Reihe, und die 4 kann wegrutschen.

## Beyond 8192

lesson_keep_a_spare_title = Eine 32 in Reserve
lesson_keep_a_spare_idea = Viele große Kacheln lassen wenig Platz zum Bauen. Parke eine 32 neben dem Ende deiner Schlange und lass sie dort, während du eine zweite baust.
lesson_keep_a_spare_caption = Die 32 wartet, während die 16er verschmelzen. Dann werden beide 32er zur 64, neben der 128.
lesson_keep_a_spare_1 = Bilde die Reserve-32 neben der 128.
lesson_keep_a_spare_2 = Bring die 16er zusammen, während die Reserve-32 wartet.
lesson_keep_a_spare_3 = Bau die zweite 32 aus den 8ern und der 16.

lesson_clear_with_care_title = Nicht zu viel abräumen
lesson_clear_with_care_idea = Ein paar lose kleine Kacheln geben dir sichere Züge. Räumst du alle ab, kann eine neue Kachel dich zwingen, die großen zu bewegen.
lesson_clear_with_care_caption = Die Falle: Nach rechts verschmilzt das letzte kleine Paar, eine 2 füllt die Reihe, es geht nur nach oben.
lesson_clear_with_care_1 = Ein Paar bietet sich an. Prüfe, welche Züge dir danach bleiben.
lesson_clear_with_care_2 = Der Zug mit den meisten Paaren ist nicht immer der sichere.
lesson_clear_with_care_3 = Prüfe vor dem Verschmelzen, ob danach noch eine kleine Kachel rutschen kann.

lesson_six_in_a_block_title = Der Sechserblock
lesson_six_in_a_block_idea = Sechs große Kacheln können einen Block bilden, drei breit und zwei hoch. Bau in der Spalte daneben. Solange sie gefüllt ist, kannst du nach rechts ziehen.
lesson_six_in_a_block_caption = In der rechten Spalte verschmelzen die kleinen Kacheln nach unten. Der Block bleibt liegen.
lesson_six_in_a_block_1 = Beide Reihen des Blocks sind voll, also rutscht dort nichts zur Seite.
lesson_six_in_a_block_2 = Bring die 32 in die rechte Spalte, bevor du die 16er verschmilzt.
lesson_six_in_a_block_3 = Neben dem Block ist eine Lücke. Füll sie, bevor du nach rechts ziehst.

lesson_make_16384_title = 16384 schaffen
lesson_make_16384_idea = Eine fertige Schlange verschmilzt bis in die Ecke: erst durch die zweite Reihe von unten, dann abwärts, dann durch die untere.
lesson_make_16384_caption = Nach rechts, nach unten und dreimal nach links: 16384.
lesson_make_16384_1 = Die neue 512 muss über der anderen 512 landen.
lesson_make_16384_2 = Noch liegt die eine 1024 nicht über der anderen.
lesson_make_16384_3 = Lass dir Zeit. Ein falscher Zug zerreißt die Schlange.
