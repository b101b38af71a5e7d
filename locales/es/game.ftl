title_playing = { points } · 2048
title_won = Ganaste, { points } · 2048
title_over = Fin de la partida, { points } · 2048
game_board = Tablero de 2048
best_label = Récord sesión
best_label_remembered = Récord

## Buttons

new_game = Nueva partida
restart = Reinicio
bring_back = Recuperar
bring_back_score = { points }
todays_game = Partida de hoy
share = Enviar
more = Más

## The two dialogs

you_won = ¡Llegaste a 2048!
continue_run = Seguir hasta { $tile }
game_over = Fin de la partida
largest_tile = Ficha mayor: { $tile }
new_best = Tu récord en esta sesión.
new_best_remembered = Tu nuevo récord.
challenge_missed = No superaste el reto de { points }.
help_none = Sin deshacer, sin pistas y sin Modo auto.
help_undo = Con jugadas deshechas.
help_coach = Con pistas o tutor.
help_coach_undo = Con jugadas deshechas y con pistas o tutor.
help_autoplay = Con Modo auto.
help_autoplay_undo = Con Modo auto y jugadas deshechas.
help_autoplay_coach = Con Modo auto y con pistas o tutor.
help_autoplay_coach_undo = Con Modo auto, jugadas deshechas y pistas o tutor.

## The daily game

todays_game_of = Partida de hoy, { date }.
daily_game_of = Partida diaria del { date }.

## Share

copy_challenge = Copiar reto
copy_position = Copiar posición
about_link = Esta partida, jugada a jugada
about_challenge = Las mismas fichas, con tus puntos como meta
about_position = Solo el tablero, tal como está
shared_link = Incluye un enlace para jugar con las mismas fichas.
save_as_file = Guardar archivo
shared_result = 2048: { result } Ficha mayor: { $tile }.

## More

autoplay = Modo auto
redo = Rehacer
earlier_runs = Partidas previas
sound = Sonido
replay = Visor
no_earlier_runs = Aún no hay ninguna. Las partidas que dejes se guardan aquí.
earlier_run =
    { points }
    { moves }
speed = Velocidad
speed_off = No
speed_slow = Lenta
speed_normal = Normal
speed_fast = Rápida
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
animation = Animación
pad_side = Flechas
side_left = Izq.
side_right = Der.

## Remember on this device

remember = Recordar en este dispositivo
remember_is_off = Tus partidas se pierden al cerrar esta pestaña.
remember_is_on = Tus partidas se guardan en este dispositivo.
suggest_remember = ¿Guardar tus partidas para otro día?
decline_remember = No, gracias
forget_question = ¿Desactivar esta opción y borrar de este dispositivo tus partidas, tus resultados, tu récord y tus estrellas?
forget = Desactivar y borrar
keep_remembering = Conservar
forgotten = Datos borrados del dispositivo. Esta pestaña conserva sus partidas hasta que la cierres.
not_remembered = No se pudieron guardar tus partidas: el almacenamiento del navegador está lleno o bloqueado.
remembered_damaged = Algunas partidas guardadas estaban dañadas y no se pudieron abrir.

## Lines below the board

goal_by_touch = Desliza, fusiona fichas iguales y llega a 2048.
goal_by_keys = Fusiona fichas iguales con las flechas y llega a 2048.
how_to_play = Cómo jugar
made_tile = ¡Llegaste a { $tile }!
next_goal = Próxima meta
focus = En esta partida: { habit_title }
coach_is_on = Tutor activado. Te avisará si haces una mala jugada.
resume_review = Volver al análisis
legend_undo = deshacer
legend_restart = reinicio
legend_hint = pista
keys_lost = Teclas inactivas. Haz clic en el tablero o ve a él con Tab.
challenge = Reto: supera { points }.
challenge_beaten = ¡Superaste el reto de { points }!
run_is_paused = La partida está en pausa. Primero pulsa Seguir.
run_is_over = La partida terminó: ya no quedan jugadas.
autoplay_stopped = Modo auto detenido.
nothing_to_redo = Nada que rehacer.
todays_game_opened = Partida de hoy: las mismas fichas para todos hasta la medianoche UTC.
run_copied = Enlace copiado. Incluye la partida hasta esta jugada.
long_run_copied = Enlace copiado. Es tan largo que un chat podría cortarlo; es más seguro un archivo.
challenge_copied = Reto copiado. Abre esta partida desde el inicio.
position_copied = Posición copiada.
result_copied = Resultado copiado.
run_saved = Archivo guardado. Puedes abrirlo en el visor.
bad_address = No se puede abrir este enlace.

## What only a screen reader says

said_continuing = La partida sigue.
said_undone = Jugada deshecha.
said_redone = Jugada rehecha.
said_nothing_to_undo = Nada que deshacer.
said_restarted = Partida reiniciada.
said_new_game = Nueva partida.
said_run_opened = Partida abierta.
said_brought_back = Partida recuperada.
said_won = ¡Ganaste con 2048! En pausa hasta que decidas seguir.
said_game_over = Fin de la partida.
said_loading_coach = Cargando el tutor.
said_autoplay_started = Modo auto activado. Las teclas más y menos cambian su velocidad, y las demás lo detienen.
said_slow = Velocidad lenta.
said_normal = Velocidad normal.
said_fast = Velocidad rápida.
