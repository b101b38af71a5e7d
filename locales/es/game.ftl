title_playing = { points } · 2048
title_won = Ganaste, { points } · 2048
title_over = Fin de la partida, { points } · 2048
game_board = Tablero de 2048
best_label = Récord de sesión
best_label_remembered = Récord

## Buttons

new_game = Nueva partida
restart = Reiniciar
bring_back = Recuperar
bring_back_score = { points }

## The two dialogs

you_won = ¡Llegaste a 2048!
continue_game = Seguir hasta { $tile }
game_over = Fin de la partida
largest_tile = Ficha mayor: { $tile }
new_best = Tu récord en esta sesión.
new_best_remembered = Tu nuevo récord.
better_than = { $games ->
    [one] Mejor que tu última partida.
   *[other] Mejor que { $than } de tus últimas { $games } partidas.
}
your_best_is = Tu récord es { $score }.
moves_made = { moves }.
challenge_missed = No superaste el reto de { points }.
help_none = Sin deshacer, sin pistas y sin modo automático.
help_undo = Con jugadas deshechas.
help_coach = Con pistas o tutor.
help_coach_undo = Con jugadas deshechas y con pistas o tutor.
help_autoplay = Con modo automático.
help_autoplay_undo = Con modo automático y jugadas deshechas.
help_autoplay_coach = Con modo automático y con pistas o tutor.
help_autoplay_coach_undo = Con modo automático, jugadas deshechas y pistas o tutor.

## The daily game

todays_game_of = Partida de hoy, { $day }.
daily_game_of = Partida diaria del { $day }.
same_tiles = Todos reciben estas fichas.
not_first_try = No es el primer intento.
today_about = Iguales para todos y nuevos a medianoche. Termina uno de los dos en su día para que ese día cuente.
today_not_remembered = Tus partidas no se guardan en este dispositivo. Al cerrar la pestaña, dejan de contar para tus días seguidos.
last_seven_days = Los últimos siete días
weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
that_days_game = Partida de ese día
that_days_puzzle = Acertijo de ese día
day_not_played = Aún sin jugar.
day_game = Partida: { points }, con ficha mayor de { $tile }.
day_later_try = Un intento posterior: { points }.
day_game_under_way = Primer intento en curso: { points } por ahora.
day_finished_late = Se terminó otro día, así que no suma a tus días seguidos.
day_solved_early = Eso fue antes de hoy, así que juega otra vez para que cuente el día.
day_puzzle_tried = Acertijo aún sin resolver.
day_puzzle_clean = Acertijo resuelto a la primera.
day_puzzle_helped = Acertijo resuelto.
said_date = { $day }.

## Share

copy_challenge = Copiar reto
copy_position = Copiar posición
about_link = Esta partida, jugada a jugada
about_challenge = Las mismas fichas, con tus puntos como meta
about_position = Solo el tablero, tal como está
shared_link = Incluye un enlace para jugar con las mismas fichas.
save_as_file = Guardar como archivo
shared_result = 2048: { result } Ficha mayor: { $tile }.

## More

redo = Rehacer
review_this_game = Analizar esta partida
coach_about = Señala tus errores mientras juegas
speed = Velocidad

## Lines below the board

goal_by_touch = Desliza, fusiona fichas iguales y llega a 2048.
goal_by_keys = Fusiona fichas iguales con las flechas y llega a 2048.
how_to_play = Cómo jugar
made_tile = ¡Llegaste a { $tile }!
next_goal = Próxima meta
focus = En esta partida: { habit_title }
coach_is_on = Tutor activado. Te avisará si haces una mala jugada.
resume_review = Volver al análisis
played_before = ¿Ya jugabas en el navegador?
legend_undo = deshacer
legend_restart = reiniciar
legend_hint = pista
challenge = Reto: supera { points }.
challenge_beaten = ¡Superaste el reto de { points }!
game_is_paused = La partida está en pausa. Primero pulsa Seguir.
game_is_over = La partida terminó: ya no quedan jugadas.
autoplay_stopped = Modo automático detenido.
nothing_to_redo = Nada que rehacer.
game_copied = Enlace copiado. Incluye la partida hasta esta jugada.
long_game_copied = Enlace copiado. Es tan largo que un chat podría cortarlo; es más seguro un archivo.
challenge_copied = Reto copiado. Abre esta partida desde el inicio.
position_copied = Posición copiada.
result_copied = Resultado copiado.
game_saved = Archivo guardado. Puedes abrirlo en el tablero de análisis.
bad_address = No se puede abrir este enlace.

## What only a screen reader says

said_continuing = La partida sigue.
said_undone = Jugada deshecha.
said_redone = Jugada rehecha.
said_nothing_to_undo = Nada que deshacer.
said_restarted = Partida reiniciada.
said_new_game = Nueva partida.
said_game_opened = Partida abierta.
said_brought_back = Partida recuperada.
said_won = ¡Ganaste con 2048! En pausa hasta que decidas seguir.
said_game_over = Fin de la partida.
said_loading_coach = Cargando el tutor.
said_autoplay_started = Modo automático activado. Las teclas más y menos cambian su velocidad, y las demás lo detienen.
said_slow = Velocidad lenta.
said_normal = Velocidad normal.
said_fast = Velocidad rápida.
