### A comment starts with “Así”, because a bare verb would read as an order.

## What a move does

merges_in_corner = { $form ->
    [hint] Mueve { toward } y forma un { $double } en la esquina con dos { $tile }.
    [second] Además, fusionas dos { $tile } en la esquina.
    [lacking] Mover { toward } deja sin fusionar dos { $tile } en la esquina.
   *[first] Así formas un { $double } en la esquina con dos { $tile }.
}
keeps_corner = { $form ->
    [hint] Mueve { toward } y tu { $tile } seguirá en su esquina.
    [second] Además, tu { $tile } sigue en su esquina.
    [lacking] Mover { toward } saca tu { $tile } de su esquina.
   *[first] Así tu { $tile } sigue en su esquina.
}
regains_corner = { $form ->
    [hint] Mueve { toward } para llevar tu { $tile } a una esquina.
    [second] Además, llevas tu { $tile } a una esquina.
    [lacking] Al mover { toward } pierdes la ocasión de llevar tu { $tile } a una esquina.
   *[first] Así llevas tu { $tile } a una esquina.
}
clears_way_to_corner = { $form ->
    [hint] Mueve { toward } y abre paso a tu { $tile } hacia la esquina.
    [second] Además, le abres paso a tu { $tile } hacia la esquina.
    [lacking] Mover { toward } no le abre paso a tu { $tile } hacia la esquina.
   *[first] Así le abres paso a tu { $tile } hacia la esquina.
}
on_edge = { $form ->
    [hint] Mueve { toward } para que tu { $tile } no quede en medio del tablero.
    [second] Además, tu { $tile } queda en un borde.
    [lacking] Mover { toward } deja tu { $tile } en medio del tablero.
   *[first] Así tu { $tile } queda en un borde del tablero.
}
line = { $line ->
    [up] la fila superior
    [down] la fila inferior
    [left] la columna izquierda
   *[right] la columna derecha
}
keeps_row = { $form ->
    [hint] Mueve { toward } y tu { $tile } seguirá en { line }.
    [second] Además, tu { $tile } sigue en { line }.
    [lacking] Mover { toward } saca tu { $tile } de { line }.
   *[first] Así tu { $tile } sigue en { line }.
}
locks_row = { $form ->
    [hint] Mueve { toward } para fijar tu { $tile } con { line } llena.
    [second] Además, { line } queda llena y fija tu { $tile }.
   *[first] Así { line } queda llena y fija tu { $tile }.
}
leaves_gap = Mover { toward } deja un hueco en { line }.
leaves_pair = Mover { toward } deja una pareja en { line }, que aún puede deslizarse.
frees = { $form ->
    [hint] Mueve { toward } y rompe el cerco de fichas grandes que rodea tu { $tile }.
    [second] Además, rompes el cerco de tu { $tile }.
    [lacking] Mover { toward } deja tu { $tile } encerrado entre fichas mayores.
   *[first] Así rompes el cerco de fichas grandes que rodea tu { $tile }.
}
merges = { $form ->
    [hint] Mueve { toward } y fusiona dos { $tile }.
    [second] Además, fusionas dos { $tile }.
    [lacking] Mover { toward } deja dos { $tile } sin fusionar.
   *[first] Así fusionas dos { $tile }.
}
merges_pairs = { $form ->
    [hint] Mueve { toward } y fusiona { $pairs } parejas a la vez.
    [second] Además, fusionas { $pairs } parejas a la vez.
    [lacking] Al mover { toward } pierdes la ocasión de fusionar { $pairs } parejas a la vez.
   *[first] Así fusionas { $pairs } parejas a la vez.
}
lines_up = { $form ->
    [hint] Mueve { toward } para dejar dos { $tile } juntos.
    [second] Además, quedan dos { $tile } juntos.
    [lacking] Al mover { toward } pierdes la ocasión de dejar dos { $tile } juntos.
   *[first] Así quedan dos { $tile } juntos, listos para fusionarse.
}
makes_second = { $form ->
    [hint] Mueve { toward } para formar otro { $tile } junto al primero.
    [second] Además, formas otro { $tile } junto al primero.
    [lacking] Al mover { toward } pierdes la ocasión de formar otro { $tile } junto al primero.
   *[first] Así formas otro { $tile } junto al primero, listo para fusionarse.
}
beside = { $form ->
    [hint] Mueve { toward } para dejar tu { $tile } junto a tu { $double }.
    [second] Además, tu { $tile } queda junto a tu { $double }.
    [lacking] Mover { toward } deja tu { $tile } separado de tu { $double }.
   *[first] Así tu { $tile } queda junto a tu { $double }.
}
joins_pair = { $form ->
    [hint] Mueve { toward } para juntar dos { $tile } que están separados.
    [second] Además, juntas dos { $tile } que están separados.
    [lacking] Al mover { toward } pierdes la ocasión de juntar dos { $tile }.
   *[first] Así juntas dos { $tile } que estaban separados.
}
joins = { $form ->
    [hint] Mueve { toward } para poner tu { $tile } junto a tu { $other }.
    [second] Además, pones tu { $tile } junto a tu { $other }.
   *[first] Así pones tu { $tile } junto a tu { $other }.
}
moves_only = { $form ->
    [hint] Mueve { toward } y las fichas mayores que { $tile } seguirán en su lugar.
    [second] Además, las fichas mayores que { $tile } siguen en su lugar.
   *[first] Así las fichas mayores que { $tile } siguen en su lugar.
}
merges_beside = { $form ->
    [hint] Mueve { toward } para fusionar dos { $tile } junto a tu { $other }.
    [second] Además, fusionas dos { $tile } junto a tu { $other }.
    [lacking] Al mover { toward } pierdes la ocasión de fusionar dos { $tile } junto a tu { $other }.
   *[first] Así fusionas dos { $tile } junto a tu { $other }.
}
gathers = { $form ->
    [hint] Mueve { toward } para acercar las fichas a tu { $tile }.
    [second] Además, acercas las fichas a tu { $tile }.
    [lacking] Mover { toward } no acerca las fichas a tu { $tile }.
   *[first] Así acercas las fichas a tu { $tile }.
}
later_merge = { $kind ->
    [alone] formar y fusionar otro { $tile }
   *[pair] fusionar dos { $tile }
}
sets_up = { $form ->
    [hint] Mueve { toward } y será más fácil { later_merge } pronto.
   *[first] Así es más fácil { later_merge } pronto.
}

## What a move risks

risk_at_once = { $risk ->
    [100] Si mueves { toward }, pierdes al instante.
    [90] Si mueves { toward }, pierdes al instante 9 de cada 10 veces.
   *[other] Si mueves { toward }, pierdes al instante 1 de cada 10 veces.
}
risk_soon = { $risk ->
    [100] Si mueves { toward }, el tablero se atasca en 5 jugadas o menos.
   *[other] Tras mover { toward }, el riesgo de atasco en 5 jugadas es del { $risk } %.
}
risk_of_forced_move = Tras mover { toward }, hay un { $risk } % de riesgo de tener que sacar enseguida tu { $tile } de su esquina.
delays_merge = { $moves ->
    [1] Mover { toward } reduce del { $better } % al { $worse } % la probabilidad de { later_merge } en la próxima jugada.
   *[other] Mover { toward } reduce del { $better } % al { $worse } % la probabilidad de { later_merge } en { moves }.
}
crowds_later = { $cells ->
    [one] Mover { toward } te quita espacio: en { moves } podrás tener más o menos { $cells } casilla libre en vez de { $better }.
   *[other] Mover { toward } te quita espacio: en { moves } podrás tener unas { $cells } casillas libres en vez de { $better }.
}
traps = Mover { toward } encierra tu { $tile } entre fichas mayores.
no_plain_fault = Mover { toward } deja un tablero más difícil de jugar.

## The rest of a hint

swipe = Mueve { toward }.
only_move = Mueve { toward }: es la única jugada.
makes = Mueve { toward } y forma un { $tile }.
makes_too = Mover { toward } también forma un { $tile }.
own_risk = { $risk ->
    [100] Ninguna jugada salva la partida.
    [90] Aun así, la ficha nueva te hace perder 9 de cada 10 veces.
   *[other] Aun así, la ficha nueva te hace perder 1 de cada 10 veces.
}
must_leave_corner = Ninguna jugada deja tu { $tile } en su esquina.
worth_leaving_corner = Aquí vale la pena sacar tu { $tile } de su esquina.
only_bad = Vale cualquier jugada menos { toward }.
only_bad_corner = Solo hay que evitar mover { toward }: saca tu { $tile } de su esquina.
only_bad_row = Solo hay que evitar mover { toward }: saca tu { $tile } de { line }.
as_good = Mover { toward } es casi igual de bueno.
all_as_good = Las demás jugadas son casi igual de buenas.

## The numbers

aim_make = Probabilidad de formar { $tile }
aim_last = Probabilidad de durar 5 jugadas más
chance_of_move = { direction } { $percent } %
chances = { $aim }: { $moves }.

## A move that was played

was_only_move = Era la única jugada.
was_better = Era mejor mover { toward }.
as_good_as_best = Es casi tan buena como mover { toward }.
remark_inaccuracy = Imprecisión.
remark_mistake = Error.
remark_blunder = Error grave.
luck_fatal = Salió un { $tile } en la fila { $row }, columna { $column }, y perdiste. El riesgo era solo del { $risk } %.
luck_forcing = Salió un { $tile } en la fila { $row }, columna { $column }, y solo podías mover { toward }.
luck_awkward = Salió un { $tile } en la fila { $row }, columna { $column }, donde estorbaba mucho.

## What ended the game

ending_fatal = { $risk ->
    [100] Tu última jugada, { toward }, era una derrota segura: un { $tile } nuevo atascó el tablero.
   *[other] Tu última jugada, { toward }, tenía un { $risk } % de riesgo, y un { $tile } nuevo atascó el tablero.
}
ending_safer = { $risk ->
    [0] Mover { toward } no tenía riesgo.
    [10] Mover { toward } solo tenía un 10 % de riesgo.
   *[other] Mover { toward } tenía menos riesgo: un { $risk } %.
}
ending_turning_point = { $moves ->
    [0] Perdiste la partida en la última jugada.
   *[other] La jugada { $number } fue la decisiva, y la partida terminó { moves } después.
}
ending_fatal_luck = { $risk ->
    [10] Fue mala suerte. Tu última jugada era buena, pero un { $tile } nuevo atascó el tablero. Pasa 1 de cada 10 veces.
   *[other] En tu última jugada el tablero ya estaba demasiado lleno, y un { $tile } nuevo lo atascó.
}
ending_earlier_luck = Fue mala suerte. La jugada { $number } era buena, pero salió un { $tile } en mal lugar y el tablero se atascó { moves } después.

## One thing to change

lapses_in_occasions = { $lapses ->
    [one] { $lapses } vez de { $occasions }
   *[other] { $lapses } veces de { $occasions }
}
good_tenths = { $good ->
    [0] menos de 1 de cada 10 jugadas
    [one] { $good } de cada 10 jugadas
    [10] casi todas las jugadas
   *[other] { $good } de cada 10 jugadas
}
bad_tenths = { $bad ->
    [0] menos de 1 de cada 10 jugadas
    [one] { $bad } de cada 10 jugadas
    [10] casi todas las jugadas
   *[other] { $bad } de cada 10 jugadas
}
habit_figure = { $habit ->
    [no-corner] Tu ficha mayor estuvo en una esquina en { good_tenths }.
    [leaves-corner] Cuando podías elegir, la sacaste de su esquina { lapses_in_occasions }.
    [breaks-row] Cuando podías elegir, sacaste una ficha grande de su línea { lapses_in_occasions }.
    [leaves-row-open] La línea de tu ficha mayor estuvo llena y fija en { good_tenths }.
    [traps-tiles] Hubo una ficha pequeña encerrada entre otras mayores en { bad_tenths }.
    [skips-merges] Cuando una jugada fusionaba más que otra, elegiste fusionar menos { lapses_in_occasions }.
    [risks-forced-move] Cuando podías elegir, te arriesgaste a perder la esquina { lapses_in_occasions }.
    [breaks-chain] Tus fichas de 256 o más formaron una sola cadena, de mayor a menor, en { good_tenths }.
   *[takes-risks] Cuando había una jugada más segura, te arriesgaste a un atasco { lapses_in_occasions }.
}
habit_advice = { $habit ->
    [no-corner] Elige una esquina y usa sobre todo las dos direcciones que llevan a ella.
    [leaves-corner] Antes de cada jugada, comprueba que la ficha de la esquina no se mueva.
    [breaks-row] Mantenlas a lo largo de un borde y no muevas hacia el lado opuesto.
    [leaves-row-open] Llena esa línea con cuatro fichas distintas para que no se deslice.
    [traps-tiles] Deja junto a cada ficha pequeña otra pequeña o una casilla libre.
    [skips-merges] Fusiona todas las parejas que puedas, sin mover la ficha de la esquina.
    [risks-forced-move] Evita quedarte solo con líneas llenas y sin parejas, y no despejes demasiadas fichas a la vez.
    [breaks-chain] Tras cada fusión grande, deja la ficha nueva junto a la siguiente mayor antes de seguir.
   *[takes-risks] Con tres casillas libres o menos, elige una jugada que deje juntas dos fichas iguales.
}
short_figure = { $habit ->
    [no-corner] { good_tenths }
    [leaves-row-open] { good_tenths }
    [breaks-chain] { good_tenths }
    [traps-tiles] { bad_tenths }
   *[other] { lapses_in_occasions }
}
trend_same_habit = Partida anterior: { $before }.
trend_earlier_habit = Tu último objetivo era «{ $title }». Antes: { $before }. Ahora: { $after }.
trend_progress = ¡Es un gran avance!
habit_in_earlier_games = En esta partida no ocurrió, así que el dato es de tus últimas { $games } partidas.
clearest_case = El caso más claro fue la jugada { $number }.
sound_title = Una partida sólida
sound_game = El tutor no encontró errores.
sound_in_corner = El tutor no encontró errores, y tu ficha mayor estuvo en una esquina en { good_tenths }.
nothing_to_judge = Aún no hay jugadas que evaluar.
scattered_title = Ningún hábito destaca
scattered = Empieza por la jugada { $number }, la que te salió más cara.

## The level

level = Jugando así se suele llegar a { $tile }.
