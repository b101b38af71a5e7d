## What a move does

merges_in_corner = { $form ->
    [hint] Zieh nach { direction }: Zwei { $tile }er werden in der Ecke zur { $double }.
    [second] Zudem verschmelzen zwei { $tile }er in der Ecke.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, zwei { $tile }er in der Ecke zu verschmelzen.
   *[first] So verschmelzen zwei { $tile }er in der Ecke zur { $double }.
}
keeps_corner = { $form ->
    [hint] Zieh nach { direction }: So bleibt die { $tile } in der Ecke.
    [second] Zudem bleibt die { $tile } in der Ecke.
    [lacking] Der Zug nach { direction } zieht die { $tile } aus der Ecke.
   *[first] So bleibt die { $tile } in der Ecke.
}
regains_corner = { $form ->
    [hint] Zieh nach { direction }: So kommt die { $tile } in eine Ecke.
    [second] Zudem kommt die { $tile } in eine Ecke.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, die { $tile } in eine Ecke zu bringen.
   *[first] So kommt die { $tile } in eine Ecke.
}
clears_way_to_corner = { $form ->
    [hint] Zieh nach { direction }: So hat die { $tile } freie Bahn zur Ecke.
    [second] Zudem hat die { $tile } dann freie Bahn zur Ecke.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, der { $tile } den Weg zur Ecke freizumachen.
   *[first] So hat die { $tile } freie Bahn zur Ecke.
}
on_edge = { $form ->
    [hint] Zieh nach { direction }, damit die { $tile } nicht mitten auf dem Brett liegt.
    [second] Zudem liegt die { $tile } dann am Rand.
    [lacking] Der Zug nach { direction } lässt die { $tile } mitten auf dem Brett liegen.
   *[first] So liegt die { $tile } am Rand des Bretts.
}
# In the dative.
line = { $line ->
    [up] der oberen Reihe
    [down] der unteren Reihe
    [left] der linken Spalte
   *[right] der rechten Spalte
}
keeps_row = { $form ->
    [hint] Zieh nach { direction }: So bleibt die { $tile } in { line }.
    [second] Zudem bleibt die { $tile } in { line }.
    [lacking] Der Zug nach { direction } zieht die { $tile } aus { line }.
   *[first] So bleibt die { $tile } in { line }.
}
locks_row = { $form ->
    [hint] Zieh nach { direction }, damit die { $tile } in { line } festsitzt.
    [second] Zudem sitzt die { $tile } dann in { line } fest.
   *[first] So sitzt die { $tile } in { line } fest.
}
leaves_gap = Der Zug nach { direction } lässt eine Lücke in { line }.
leaves_pair = Der Zug nach { direction } lässt ein Paar in { line }, sie kann also noch rutschen.
frees = { $form ->
    [hint] Zieh nach { direction }: Das bricht die Mauer aus großen Kacheln um die { $tile } auf.
    [second] Zudem bricht die Mauer um die { $tile } auf.
    [lacking] Ziehst du nach { direction }, bleibt die { $tile } zwischen größeren Kacheln eingesperrt.
   *[first] Das bricht die Mauer aus großen Kacheln um die { $tile } auf.
}
merges = { $form ->
    [hint] Zieh nach { direction } und verschmilz zwei { $tile }er.
    [second] Zudem verschmelzen zwei { $tile }er.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, zwei { $tile }er zu verschmelzen.
   *[first] So verschmelzen zwei { $tile }er.
}
merges_pairs = { $form ->
    [hint] Zieh nach { direction } und verschmilz gleich { $pairs } Paare.
    [second] Zudem verschmelzen gleich { $pairs } Paare.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, gleich { $pairs } Paare zu verschmelzen.
   *[first] So verschmelzen gleich { $pairs } Paare.
}
lines_up = { $form ->
    [hint] Zieh nach { direction }, damit zwei { $tile }er beieinanderliegen.
    [second] Zudem liegen dann zwei { $tile }er beieinander.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, zwei { $tile }er aneinanderzulegen.
   *[first] So liegen zwei { $tile }er zum Verschmelzen beieinander.
}
makes_second = { $form ->
    [hint] Zieh nach { direction }: So entsteht eine zweite { $tile } neben der ersten.
    [second] Zudem entsteht eine zweite { $tile } neben der ersten.
    [lacking] Mit dem Zug nach { direction } verpasst du eine zweite { $tile } neben der ersten.
   *[first] So entsteht eine zweite { $tile } neben der ersten.
}
beside = { $form ->
    [hint] Zieh nach { direction }, damit die { $tile } neben der { $double } liegt.
    [second] Zudem liegt die { $tile } dann neben der { $double }.
    [lacking] Der Zug nach { direction } lässt die { $tile } abseits der { $double } liegen.
   *[first] So liegt die { $tile } neben der { $double }.
}
joins_pair = { $form ->
    [hint] Zieh nach { direction }: So kommen zwei getrennte { $tile }er zusammen.
    [second] Zudem kommen zwei getrennte { $tile }er zusammen.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, zwei { $tile }er zusammenzubringen.
   *[first] So kommen zwei getrennte { $tile }er zusammen.
}
joins = { $form ->
    [hint] Zieh nach { direction }: So kommen die { $tile } und die { $other } zusammen.
    [second] Zudem kommen die { $tile } und die { $other } zusammen.
   *[first] So kommen die { $tile } und die { $other } zusammen.
}
moves_only = { $form ->
    [hint] Zieh nach { direction }: Alle Kacheln, die größer als { $tile } sind, bleiben liegen.
    [second] Zudem bleiben alle Kacheln liegen, die größer als { $tile } sind.
   *[first] So bleiben alle Kacheln liegen, die größer als { $tile } sind.
}
merges_beside = { $form ->
    [hint] Zieh nach { direction } und verschmilz zwei { $tile }er neben der { $other }.
    [second] Zudem verschmelzen zwei { $tile }er neben der { $other }.
    [lacking] Mit dem Zug nach { direction } verpasst du die Chance, zwei { $tile }er neben der { $other } zu verschmelzen.
   *[first] So verschmelzen zwei { $tile }er neben der { $other }.
}
gathers = { $form ->
    [hint] Zieh nach { direction }: So rücken die Kacheln zur { $tile } hin.
    [second] Zudem rücken die Kacheln zur { $tile } hin.
    [lacking] Der Zug nach { direction } schiebt die Kacheln nicht zur { $tile } hin.
   *[first] So rücken die Kacheln zur { $tile } hin.
}
later_merge = { $kind ->
    [alone] eine zweite { $tile } zu bauen und zu verschmelzen
   *[pair] zwei { $tile }er zu verschmelzen
}
sets_up = { $form ->
    [hint] Zieh nach { direction }: So steigt die Chance, bald { later_merge }.
   *[first] So steigt die Chance, bald { later_merge }.
}

## What a move risks

risk_at_once = { $risk ->
    [100] Der Zug nach { direction } beendet die Partie sofort.
    [90] Ziehst du nach { direction }, verlierst du in 9 von 10 Fällen sofort.
   *[other] Ziehst du nach { direction }, verlierst du in 1 von 10 Fällen sofort.
}
risk_soon = { $risk ->
    [100] Der Zug nach { direction } führt binnen fünf Zügen sicher zur Blockade.
   *[other] Ziehst du nach { direction }, riskierst du zu { $risk } % eine Blockade binnen fünf Zügen.
}
risk_of_forced_move = Ziehst du nach { direction }, riskierst du zu { $risk } %, dass du die { $tile } im nächsten Zug aus der Ecke holen musst.
delays_merge = { $moves ->
    [1] Der Zug nach { direction } senkt die Chance, gleich danach { later_merge }, von { $better } auf { $worse } %.
   *[other] Der Zug nach { direction } senkt die Chance, binnen { moves_dative } { later_merge }, von { $better } auf { $worse } %.
}
crowds_later = { $cells ->
    [one] Der Zug nach { direction } kostet Platz: Nach { moves_dative } hast du etwa { $cells } freies Feld statt { $better }.
   *[other] Der Zug nach { direction } kostet Platz: Nach { moves_dative } hast du etwa { $cells } freie Felder statt { $better }.
}
traps = Der Zug nach { direction } sperrt die { $tile } zwischen größeren Kacheln ein.
no_plain_fault = Der Zug nach { direction } macht das Weiterspielen schwerer.

## The rest of a hint

swipe = Zieh nach { direction }.
only_move = Zieh nach { direction }, anders geht es nicht.
makes = Zieh nach { direction } und bilde die { $tile }.
makes_too = Auch der Zug nach { direction } bildet die { $tile }.
own_risk = { $risk ->
    [100] Kein Zug rettet diese Partie.
    [90] Auch so ist die neue Kachel in 9 von 10 Fällen das Aus.
   *[other] Auch so ist die neue Kachel in 1 von 10 Fällen das Aus.
}
must_leave_corner = Kein Zug hält die { $tile } in der Ecke.
worth_leaving_corner = Hier lohnt es sich, die { $tile } aus der Ecke zu ziehen.
only_bad = Jeder Zug außer nach { direction } ist gut.
only_bad_corner = Meide nur den Zug nach { direction }: Er holt die { $tile } aus der Ecke.
only_bad_row = Meide nur den Zug nach { direction }: Er holt die { $tile } aus { line }.
as_good = Der Zug nach { direction } ist etwa gleich gut.
all_as_good = Jeder andere Zug ist etwa gleich gut.

## The numbers

aim_make = Chance auf die { $tile }
aim_last = Chance, noch fünf Züge zu schaffen
chance_of_move = { direction } { $percent } %
chances = { $aim }: { $moves }.

## A move that was played

was_only_move = Es gab keinen anderen Zug.
was_better = Der Zug nach { direction } war besser.
as_good_as_best = Das ist etwa so gut wie der Zug nach { direction }.
remark_inaccuracy = Ungenau.
remark_mistake = Fehler.
remark_blunder = Patzer.
luck_fatal = Eine { $tile } landete in Reihe { $row }, Spalte { $column } und beendete die Partie. Risiko: nur { $risk } %.
luck_forcing = Eine { $tile } landete in Reihe { $row }, Spalte { $column }, und es ging nur noch nach { direction }.
luck_awkward = Eine { $tile } landete in Reihe { $row }, Spalte { $column } und war dort sehr im Weg.

## What ended the game

ending_fatal = { $risk ->
    [100] Dein letzter Zug (nach { direction }) war das sichere Ende: Eine neue { $tile } blockierte das Brett.
   *[other] Dein letzter Zug (nach { direction }) hatte { $risk } % Risiko, und eine neue { $tile } blockierte das Brett.
}
ending_safer = { $risk ->
    [0] Der Zug nach { direction } wäre sicher gewesen.
    [10] Beim Zug nach { direction } lag das Risiko bei nur 10 %.
   *[other] Beim Zug nach { direction } war das Risiko kleiner: { $risk } %.
}
ending_turning_point = { $moves ->
    [0] Die Partie ging im letzten Zug verloren.
   *[other] Zug { $number } war der Wendepunkt, und { moves } später war die Partie zu Ende.
}
ending_fatal_luck = { $risk ->
    [10] Das war Pech. Dein letzter Zug war gut, aber eine neue { $tile } blockierte das Brett. Das passiert in 1 von 10 Fällen.
   *[other] Beim letzten Zug war das Brett schon rettungslos voll, und eine neue { $tile } blockierte es.
}
ending_earlier_luck = Das war Pech. Zug { $number } war gut, aber eine neue { $tile } fiel ungünstig, und { moves } später war das Brett blockiert.

## One thing to change

lapses_in_occasions = { $occasions ->
    [one] in { $lapses } von { $occasions } Fall
   *[other] in { $lapses } von { $occasions } Fällen
}
good_tenths = { $good ->
    [0] in weniger als 1 von 10 Zügen
    [one] in { $good } von 10 Zügen
    [10] in fast jedem Zug
   *[other] in { $good } von 10 Zügen
}
bad_tenths = { $bad ->
    [0] in weniger als 1 von 10 Zügen
    [one] in { $bad } von 10 Zügen
    [10] in fast jedem Zug
   *[other] in { $bad } von 10 Zügen
}
habit_figure = { $habit ->
    [no-corner] Deine größte Kachel lag { good_tenths } in einer Ecke.
    [leaves-corner] Wenn du die Wahl hattest, hast du sie { lapses_in_occasions } aus der Ecke gezogen.
    [breaks-row] Wenn du die Wahl hattest, hast du { lapses_in_occasions } eine große Kachel aus ihrer Linie gezogen.
    [leaves-row-open] Die Linie deiner größten Kachel war { good_tenths } voll und verriegelt.
    [traps-tiles] Eine kleine Kachel war { bad_tenths } zwischen größeren eingesperrt.
    [skips-merges] Wenn du die Wahl hattest, hast du { lapses_in_occasions } den Zug mit weniger Paaren gewählt.
    [risks-forced-move] Wenn du die Wahl hattest, hast du { lapses_in_occasions } riskiert, aus der Ecke zu müssen.
    [breaks-chain] Deine Kacheln ab 256 bildeten { good_tenths } eine Kette, jede neben der nächstkleineren.
   *[takes-risks] Wenn ein Zug sicherer war als ein anderer, hast du { lapses_in_occasions } eine Blockade riskiert.
}
habit_advice = { $habit ->
    [no-corner] Wähle eine Ecke und zieh möglichst nur zu den zwei Rändern dieser Ecke.
    [leaves-corner] Prüfe vor jedem Zug, ob die Kachel in der Ecke liegen bleibt.
    [breaks-row] Halte sie an einem Rand und zieh nicht von diesem Rand weg.
    [leaves-row-open] Füll die Linie mit vier verschiedenen Kacheln, damit sie nicht verrutscht.
    [traps-tiles] Lass neben jeder kleinen Kachel ein freies Feld oder eine andere kleine.
    [skips-merges] Verschmilz möglichst viele Paare, solange deine Ecke dabei hält.
    [risks-forced-move] Meide volle Linien ohne Paar, hinter denen nichts liegt, und räum nicht zu viele Kacheln auf einmal ab.
    [breaks-chain] Bring jede neue große Kachel neben die nächstgrößere, bevor du weiterbaust.
   *[takes-risks] Sind höchstens drei Felder frei, zieh so, dass danach zwei gleiche Kacheln beieinanderliegen.
}
short_figure = { $habit ->
    [no-corner] { good_tenths }
    [leaves-row-open] { good_tenths }
    [breaks-chain] { good_tenths }
    [traps-tiles] { bad_tenths }
   *[other] { lapses_in_occasions }
}
trend_same_habit = Letztes Mal war das { $before } so.
trend_earlier_habit = Dein letzter Vorsatz, „{ $title }“: vorher { $before }, jetzt { $after }.
trend_progress = Ein echter Fortschritt!
habit_in_earlier_games = In dieser Partie kam das nicht vor, darum zählen hier deine letzten { $games } Partien.
clearest_case = Am deutlichsten war es bei Zug { $number }.
sound_title = Eine saubere Partie
sound_game = Der Coach hat keinen Fehler gefunden.
sound_in_corner = Der Coach hat keinen Fehler gefunden, und deine größte Kachel lag { good_tenths } in einer Ecke.
nothing_to_judge = Es gibt noch keinen Zug zu bewerten.
scattered_title = Kein Fehlermuster fällt auf
scattered = Fang mit Zug { $number } an, er hat am meisten gekostet.

## The level

level = Wer so spielt, schafft meist die { $tile }.
