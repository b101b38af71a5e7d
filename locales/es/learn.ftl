learn_title = Aprender · 2048
learn_title_with_name = { $name } · Aprender · 2048
learn_board = Tablero de práctica

## The list

daily_about = Uno nuevo cada día
daily_clean = Resuelto a la primera
daily_helped = Resuelto
puzzle_streak = Racha de acertijos
streak_about = ¿Cuántos seguidos?
streak_best_so_far = Tu récord: { $solved }
streak_under_way = Sigue desde { $solved }
endgames_note = Entrena la última etapa
endgames_about = Cada final es la última etapa antes de una ficha grande: forma otro 512 y fusiona la cadena. Cada intento empieza distinto, y el tutor evalúa cada jugada después de que la hagas.
endgames_download = Desde 8192, el tutor necesita una descarga más. Después, todos funcionan sin conexión.
endgame_tally = { $tries ->
    [0] Aún sin intentar.
   *[other] Logrado: { $made } de { $tries }.
}
best_match = Mejor coincidencia: { $percent } %.
retry_title = Acertijos fallados
retry_count = Por repetir: { $count }
best_tile_question = ¿Cuál es la ficha mayor que has formado?
best_tile_answer = { $group ->
    [to-512] 256 o menos
    [to-2048] 512 o 1024
    [to-8192] 2048 o 4096
   *[beyond] 8192 o más
}
change_level = Cambiar mi nivel
suggest_focus = Para tu objetivo: { $lesson }
suggest_first = Empieza aquí: { $lesson }
suggest_endgames = Entrenar un final
suggest_next = Siguiente lección: { $lesson }
suggest_stars = Gana tres estrellas: { $lesson }
suggest_today = Resuelve el acertijo de hoy
suggest_streak = Empezar una racha de acertijos
loading_lessons = Cargando las lecciones…
group_heading = { $group ->
    [to-512] Hasta 512
    [to-2048] Hasta 2048
    [to-8192] Hasta 8192
   *[beyond] Más allá de 8192
}
stars_label = { $stars } de 3 estrellas
themes_heading = Acertijos por tema
theme_name = { $theme ->
    [survive] Sobrevive
    [keep-corner] Cuida la esquina
    [win-corner] Llega a la esquina
    [free-tile] Fichas encerradas
    [merge] La fusión correcta
    [prepare] Prepara una fusión
   *[break-rule] Rompe la regla
}
theme_count = { $solved } de { $count }
no_such_day = No hay acertijo para el día «{ $name }». Un día se escribe como 20261225 y no puede ser futuro.
no_such_lesson = No existe la lección «{ $name }». Elige una de la lista.
no_such_theme = No existe el tema «{ $name }». Elige uno de la lista.
no_such_puzzle = No existe el acertijo «{ $name }». Los acertijos van del 1 al { $last }.

## A lesson

lesson_step = { $number ->
    [0] Demostración
   *[other] Ejercicio { $number } de { $count }
}
watch_first = Primero, mira
watch_again = Ver otra vez
start_exercises = Ir a los ejercicios
again = Repetir
move_count = Jugada { $number } de { $count }
goal_make = Forma un { $tile } en { moves }
goal_make_another = Forma otro { $tile } en { moves }
goal_put = Pon un { $tile } en la casilla marcada, en { moves }
goal_corner = Lleva tu { $tile } a la esquina en { moves }
goal_lock = Fija la fila inferior en { moves }
goal_pairs = { $moves ->
    [1] Fusiona { $pairs } parejas en una jugada
   *[other] Alinea y fusiona { $pairs } parejas en { moves }
}
goal_last = Evita el peligro durante { moves }
goal_never_forced = Evita la jugada forzada durante { moves }
rule_corner = Mantén tu { $tile } en su esquina.
rule_hold = Las fichas de { $tile } o más solo deben moverse al fusionarse.
rule_no_risk = Ninguna jugada puede arriesgar la partida.
correct = ¡Correcto!
right_so_far = Vas bien.
try_once_more = Prueba otra vez.
watch_what_follows = Mira lo que pasa.
nothing_slides = Nada puede moverse { toward }.
hint_tiles = { $tiles ->
    [1] Mira la ficha resaltada. Pulsa Pista otra vez para ver la jugada.
   *[other] Mira las fichas resaltadas. Pulsa Pista otra vez para ver la jugada.
}
hint_move = Mueve { toward }.
fault_shifts = Mover { toward } saca tu { $tile } de su lugar.
fault_forces = Tras mover { toward }, una ficha nueva puede obligarte a desplazar una grande.
fault_dead_end = Mover { toward } sirve por ahora, pero luego no hay ninguna salida segura.
fault_corner_taken = Tras mover { toward }, la esquina la ocupa el { $tile }.
fault_row_has_pair = Mover { toward } deja una pareja en la fila inferior, que aún puede deslizarse.
fault_row_has_gap = Mover { toward } deja un hueco en la fila inferior.
fault_misplaced = Mover { toward } deja el { $tile } en otra casilla.
fault_fewer_pairs = Mover { toward } fusiona menos de { $pairs } parejas.
fault_late = Tras mover { toward }, te faltan jugadas para llegar a la meta.
too_few_moves = Así te faltarán jugadas.
lesson_done = Lección completada
stars_earned = { $stars ->
    [3] Tres estrellas: sin errores ni pistas.
   *[other] Para ganar tres estrellas, repítela sin errores ni pistas.
}
repeat_lesson = Repetir
practise_in_puzzles = Practicar con acertijos
practise_in_a_game = Probarlo en una partida

## A puzzle

puzzle_title = Acertijo { $number }
puzzle_of_day = Acertijo del { $day }
solve_again = Resolverlo otra vez
retry_about = Ya fallaste este. Volverá hasta que lo resuelvas sin errores.
retry_done = Listo: volver a Aprender
theme_progress = Resueltos: { $solved } de { $count }.
streak_label = Racha
puzzle_task = { $moves ->
    [1] Busca la mejor jugada
   *[other] Busca la mejor serie de { $moves } jugadas
}
puzzle_about = { $moves ->
    [1] Una jugada es claramente mejor que las demás.
   *[other] En cada turno, una jugada es claramente mejor que las demás.
}
streak_rules = La dificultad va subiendo, y un solo error corta la racha. No hay límite de tiempo.
theme_about = { $theme ->
    [survive] Una mala jugada puede costarte la partida.
    [keep-corner] Mantén tus fichas grandes en su lugar.
    [win-corner] Tu ficha mayor necesita una esquina.
    [free-tile] No dejes una ficha pequeña encerrada entre grandes.
    [merge] Una fusión importa más que las otras.
    [prepare] Elige la jugada que junta las fichas adecuadas.
   *[break-rule] A veces, la jugada que sueles evitar es la mejor.
}
skipped = Acertijo saltado. No puedes saltar más.
puzzle_done = Resuelto: { $theme }
puzzle_step = Jugada { $number }: { $words }
worth_the_corner = Por eso vale la pena sacar tu { $tile } de su esquina.
rule_is_broken = Alejarse de las fichas grandes rara vez conviene, pero aquí sí.
next_puzzle = Siguiente acertijo
next_step = Siguiente paso
streak_over = Fin de la racha: { $solved ->
    [one] { $solved } resuelto
   *[other] { $solved } resueltos
}
streak_best = Fin de la racha. Tu récord: { $solved }
new_streak = Nueva racha
shared_streak = { $solved ->
    [one] Racha de acertijos de 2048: resolví { $solved } acertijo.
   *[other] Racha de acertijos de 2048: resolví { $solved } seguidos.
}

## What only a screen reader says

said_swiped = Jugada { toward }.
said_streak = Racha: { $solved }.
said_level = Tus lecciones empiezan en: { group_heading }.
said_how_to_start = Pulsa Enter para empezar los ejercicios.
said_target = La casilla marcada está en la fila { $row }, columna { $column }.
