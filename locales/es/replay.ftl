replay_title = Análisis · 2048
replay_title_with_score = Análisis, { points } · 2048
replay_heading = Análisis
replay_board = Tablero de análisis
final_score = Puntuación final
play_from_here = Jugar desde aquí
back_to_review = Volver al análisis
said_link_copied = Enlace copiado.

## The comment and the four moves

this_move = Esta jugada
move_number = Jugada { $number }
after_move = Tras la jugada { $number }
move_card_html = <span class="unseen">Mover: </span>{ direction }
card_blocked = bloqueada
card_played = elegida
card_tried = probada
card_best = mejor
card_as_good = similar
grade = { $grade ->
    [forced] Forzada
    [best] La mejor
    [good] Buena
    [inaccuracy] Imprecisión
    [mistake] Error
   *[blunder] Error grave
}
you_played = { grade }: moviste { toward }
last_move_grade = Tu última jugada: { grade }
best_here = La mejor jugada aquí
now_move = Ahora, mueve { toward }.
stuck_heading = Fin de la partida
stuck = Ninguna jugada cambia este tablero.
stuck_by_bad_luck = Fue mala suerte.
then_bad_luck = Luego vino la mala suerte.
now_stuck = Ya no quedan jugadas.
odds_caption_next_move = { $aim }, según tu próxima jugada
about_odds_make = Cada número indica con qué frecuencia un jugador automático constante, que nunca se despista, forma { $tile } tras esa jugada. Tu probabilidad puede ser otra.
about_odds_coach = Cada número indica con qué frecuencia el propio tutor forma { $tile } tras esa jugada. Tu probabilidad puede ser otra.
about_odds_last = Cada número es la probabilidad de poder hacer cinco jugadas más tras esa, jugando lo mejor posible.
about_odds_equal = Las jugadas a dos puntos o menos de la mejor son casi iguales.
show_sequel = Ver qué pasa después
sequel_of_played = Tras mover { toward }
sequel_of_better = En cambio, tras mover { toward }
sequel_length = +{ moves }
sequel_about = Jugando bien, las siguientes jugadas suelen ser así.
sentence_endings = !?

## Opening and saving

opener_heading = Abrir una partida o una copia de seguridad
choose_file = Elige una repetición o una copia de seguridad, o arrástrala a esta página
paste_here = O pega un enlace, una repetición, un tablero o una copia de seguridad
open_pasted = Abrir
save_verse = Guardar como archivo Verse
said_opened = Se abrió una partida de { result }
said_saved = Se guardó como { $name }.
cannot_open = No se puede abrir.
cannot_save = No se puede guardar.
bad_goal = La meta del entrenamiento no es una ficha de 4 a 131072 ni «last20», así que se usa la habitual.
no_game_yet = Aún no hay ninguna partida abierta. Elige un archivo o pega una aquí abajo.
file_unreadable = El navegador no pudo leer ese archivo. ¿Es una carpeta?

## Why a file or pasted text was refused

file_empty = Está vacío.
file_too_large = Es demasiado grande: el límite es de { $megabytes } MB.
file_wrong_kind = No es una repetición, un enlace ni un tablero que podamos leer. Admitimos nuestros enlaces, repeticiones Verse y RPL1, códigos de posición, listas de dieciséis números y el gameState del juego original.
file_board_size = Su tablero es de { $size }, y solo se pueden mostrar partidas de 4x4.
file_mode = Es una partida del modo { $mode }, y solo se admiten las reglas clásicas.
file_cut = La repetición está cortada: su último registro está incompleto.
record = { $record ->
    [opening] La ficha inicial { $number }
   *[move] La jugada { $number }
}
file_lost_symbol = { record } perdió un carácter por un cambio de codificación del texto. Abre el archivo original.
file_stray_symbol = { record } contiene el carácter «{ $symbol }», que no se usa en las repeticiones.
file_bad_tile = { record } no es válida: su ficha nueva no es un 2 ni un 4 dentro del tablero.
file_taken_cell = { record } no es válida: su ficha nueva sale en una casilla ocupada.
file_not_from_two_tiles = Una repetición Verse debe empezar con dos fichas pequeñas, y esta partida empieza en una posición preparada. Su enlace sí la conserva entera.
file_cell_count = Un tablero tiene 16 casillas, y este tiene { $cells }. Escribe 0 en las casillas vacías.
file_row_length = Una fila tiene 4 casillas, y la fila { $row } tiene { $cells }. Escribe 0 en las casillas vacías.
file_ambiguous = Sus casillas pueden separarse de dos formas, que dan tableros distintos. Usa un solo signo entre casillas y escribe 0 en las vacías.
file_not_a_tile = En la fila { $row }, columna { $column }, dice «{ $text }», que no es una ficha. Las fichas son 2, 4, 8, etc., hasta 131072.
file_checksum = La repetición está dañada o cortada: su suma de verificación no coincide.
file_nothing_to_undo = La repetición deshace una jugada que nunca se hizo.
file_board_replaced = La repetición cambia de tablero antes de la jugada { $number }, así que no es una sola partida.
file_other_json = Son datos JSON de otro programa, sin ninguna repetición que podamos leer. Exporta una partida desde ese programa como repetición.
file_unknown_record = La jugada { $number } es de un tipo que no existe en el juego clásico.
file_is_own_csv = Es una lista de puntuaciones para una hoja de cálculo y no contiene jugadas. Para llevarte tus partidas, usa «Copia de seguridad y transferencia» en Ajustes.
backup_cut = La copia de seguridad está incompleta, así que no se restauró nada. Cópiala entera e inténtalo de nuevo.
backup_damaged = La copia de seguridad está dañada: su suma de verificación no coincide. No se restauró nada.
backup_newer = La copia de seguridad es de una versión más reciente, así que no se restauró nada. Recarga la página con conexión para actualizar el juego.
backup_too_large = El archivo es demasiado grande: el límite es de { $replay } MB para una repetición y de { $backup } MB para una copia de seguridad.

## The game

game_mode = En la partida
game_mode_keys = Re Pág y Av Pág saltan diez jugadas; Inicio y Fin van al principio y al final. La barra espaciadora reproduce y pausa.
no_game_heading = No hay ninguna partida abierta
no_game = Abre una partida aquí abajo, o crea un tablero desde el menú Más.
not_reviewed_heading = ¿Qué diría el tutor?
not_reviewed = El análisis evalúa cada jugada y te señala algo que puedes mejorar.
playing = Reproduciendo
playing_fast = Ponlo en pausa para ver qué dice el tutor.
step_back = Retroceder
step_forward = Avanzar
play = Reproducir
play_moves = Reproducir las jugadas
pause = Pausar
move_slider = Jugada
playback_speed = Velocidad, en jugadas por segundo
moves_a_second = { $moves }/s
previous_mistake = Error anterior
next_mistake = Error siguiente
said_opening = Jugada { $number } de { $last }. { points }.
said_place = Jugada { $number } de { $last }: { direction }. { $turn } { points }.
said_next_move = Ahora, la siguiente jugada.

## The game's review

reviewing = Analizando: { $percent } %
cancel = Cancelar
summary = Resumen
all_moves = Todas las jugadas
play_again = Jugar otra vez
ending_label = Por qué perdiste · jugada { $number }
habit_label = Qué puedes mejorar
too_short_heading = Muy pocas jugadas para evaluar
too_short = Analiza una partida más larga para saber qué mejorar.
lesson_link = Lección
show_me = Ver
show_ending = La jugada que acabó con la partida
show_example = El caso más claro de este hábito
accuracy_html = Precisión: <span data-testid="accuracy" translate="no">{ $percent }</span> %
accuracy_so_far_html = Precisión hasta ahora: <span data-testid="accuracy" translate="no">{ $percent }</span> %
said_reviewing = Analizando la partida.
said_reviewed = Análisis terminado.
said_accuracy = Precisión: { $percent } %.
said_review_cancelled = Análisis cancelado.
said_review_first = Primero pulsa Análisis.
said_no_mistake = El tutor no encontró errores.

## The game's chart

whole_game = Toda la partida
chart_of_danger = Peligro: riesgo de atasco si haces diez jugadas sin pensar
chart_of_score = Los puntos a lo largo de la partida
mistake_count = { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}
unlucky_count = { $tiles ->
    [one] { $tiles } ficha inoportuna
   *[other] { $tiles } fichas inoportunas
}
milestones = Ir a una nueva ficha mayor
milestone = Primer { $tile }, en la jugada { $number }
stages_heading = Etapa por etapa
move_range = Jugadas { $first } a { $last }
stage_accuracy = precisión del { $percent } %
worst_move = Peor jugada: { $number }

## What if

what_if = ¿Y si…?
what_if_keys = La flecha izquierda deshace una jugada, y la derecha hace la jugada del tutor.
back_to_move = Volver a la jugada { $number }
back_to_start = Volver al inicio
said_taken_back = Jugada deshecha.

## Practice

practice = Práctica
practice_keys = Las flechas prueban una jugada. H muestra la respuesta y N pasa a la siguiente.
practise_mistakes = Repasar errores
practise_all = Repasar todos los errores
puzzle_number = Busca una jugada mejor: { $number } de { $count }
practice_finished = Práctica terminada
practice_untried = Puedes volver a intentar estas posiciones desde el análisis.
next_game_focus = Próxima partida: { $title }
coach_me = Jugar con el tutor
finish = Terminar
show_answer = Ver la respuesta
the_answer = La respuesta
next = Siguiente
puzzle_heading = Aquí moviste { toward }
puzzle = Hay una jugada mejor. Pruébala en el tablero o pulsa su botón.
try_missed = Prueba otra vez
try_best = Correcto: mover { toward }
try_good = Correcto: mover { toward } es igual de bueno
practice_found = Acertaste { $found } de { $count }
practice_tally = { $counts }.
found_at_once = { $count } a la primera
found_later = { $count } en otro intento
answers_shown = { $count ->
    [one] { $count } revelada
   *[other] { $count } reveladas
}
puzzles_missed = { $count } sin encontrar
puzzles_skipped = { $count ->
    [one] { $count } saltada
   *[other] { $count } saltadas
}

## Set up

set_up = Crear tablero
set_up_keys = Las flechas eligen una casilla. Escribe su número o pulsa Supr para vaciarla. Z deshace.
set_up_heading = Crea un tablero
set_up_help = Elige una casilla y luego su ficha. Para copiar una partida, haz cada jugada y añade la ficha nueva.
clear = Vaciar
paste_board = Pegar tablero
cells = Casillas
cell = Fila { $row }, columna { $column }: { $tile }
palette = Ficha para la casilla elegida
awaiting_tile_heading = ¿Dónde salió la ficha nueva?
awaiting_tile = Pulsa su casilla: una vez si es un 2, dos si es un 4.
empty_board_heading = El tablero está vacío
empty_board = Necesita una ficha. Pulsa una casilla para añadirla.
impossible_board_heading = Este tablero es imposible
impossible_board = Al fusionarse, sus fichas podrían pasar de { $tile }, la mayor que existe. Quita una.
lone_tile = En una partida real siempre hay dos fichas o más.
no_new_tile = En una partida real siempre hay un 2 o un 4.

## Drill

drill = Entrenar
drill_keys = Las flechas mueven. Z deshace, R empieza otro intento y H da una pista.
drill_title = { $name } · 2048
drill_goal = Meta
try_again = Otro intento
review_try = Analizar intento
bring_back_try = Recuperar tu intento de { moves }
back_to_drill = Volver a entrenar
drill_record = { $tries ->
    [0] En cada intento salen otras fichas.
    [one] Logrado en { $made } de { $tries } intento.
   *[other] Logrado en { $made } de { $tries } intentos.
}
drill_heading = Forma un { $tile }
drill_help = El tutor evalúa cada jugada después de que la hagas. «Pista» muestra la siguiente.
was_best = Lo mejor era mover { toward }.
move_cost = Probabilidad perdida: { $points } %.
lost_points = −{ $points } %
under_one = 0,{ $tenths }
drill_match = { $percent } % de coincidencia
said_costly_move = Jugada { $number }, { toward }.
summary_of_try = Este resumen solo cuenta los errores claros. El comentario de cada jugada trae la nota más fina del intento.
try_was_made = Logrado
try_was_missed = No logrado
drill_grading = Evaluando tus jugadas…
best_was = Tu récord aquí era { $percent } %.
match_not_kept = Con pistas o jugadas deshechas, no cuenta como récord.
costliest_moves = Tus jugadas más costosas
practise_these = Practicarlas
another_start = Otro inicio
give_up = Rendirse
drill_given_up_heading = Dejaste este intento
your_corner = Tu esquina
corner_name = { $corner ->
    [0] Arriba izq., fila
    [1] Arriba der., fila
    [2] Abajo izq., fila
    [3] Abajo der., fila
    [4] Arriba izq., columna
    [5] Arriba der., columna
    [6] Abajo izq., columna
   *[7] Abajo der., columna
}
no_such_endgame = No hay ningún final llamado «{ $name }». Están todos en «Aprender».
train_endgame = Entrenar: { $name }
drill_made_heading = ¡Formaste un { $tile }!
drill_made = Lo lograste en { moves }. ¿Puedes repetirlo?
drill_made_with_undo = Lo que hagas tras deshacer una jugada no cuenta en tu marcador. Haz otro intento desde cero.
drill_last_goal = Durar { moves }
drill_last_heading = { $count ->
    [one] Aguanta { $count } jugada más
   *[other] Aguanta { $count } jugadas más
}
drill_lasted_heading = ¡Aguantaste { moves }!
drill_lasted = ¿Puedes repetirlo con otras fichas?
drill_on_dead_board = En este tablero no quedan jugadas, así que no hay nada que entrenar. Primero retrocede unas cuantas.
drill_stuck_heading = No quedan jugadas
drill_stuck = Prueba de nuevo con otras fichas o analiza este intento.

## Your games

games_title = Tus partidas · 2048
games_count = { $count ->
    [0] Aún no hay partidas. Cada una aparece aquí desde su primera jugada.
    [one] { $count } partida.
   *[other] { $count } partidas.
}
games_of_visit = Estas partidas se perderán cuando cierres esta pestaña.
games_best = Récord
games_largest = Ficha mayor
games_won = Llegaste a 2048
games_won_of = { $wins } de { $games }
games_chart = Tus puntuaciones, de la más antigua a la más reciente: { $scores }
games_recent = { $games ->
    [one] Tu última partida
   *[other] Tus últimas { $games } partidas
}
your_focus = Tu objetivo
good_habit = { $habit ->
    [no-corner] Posiciones con tu ficha mayor en una esquina
    [leaves-corner] Jugadas que mantuvieron la esquina
    [breaks-row] Jugadas que mantuvieron la línea
    [leaves-row-open] Posiciones con una línea fija
    [traps-tiles] Posiciones sin fichas encerradas
    [skips-merges] Jugadas que fusionaron el máximo de fichas
    [risks-forced-move] Jugadas que dejaron una salida segura
    [breaks-chain] Posiciones con la cadena intacta
   *[takes-risks] Jugadas seguras
}
focus_share = { good_habit }: { $latest } %.
focus_share_trend = { good_habit }: antes { $earlier } %, ahora { $latest } %.
games_with_help = ayudas: { $help }
games_daily = partida diaria
games_result_only = solo el resultado
games_borrowed = de un enlace o un archivo
games_reviewed = analizada
continue_label = Continuar
delete = Borrar
game_deleted = Partida borrada.
said_game_restored = Partida restaurada.
more_games = Mostrar más partidas
save_csv = Guardar como CSV
games_file_name = 2048-partidas.csv
csv_separator = ;
games_date = Fecha
games_level = Nivel
games_help = Ayudas usadas
games_no_help = Ninguna
games_unknown_help = Sin datos
