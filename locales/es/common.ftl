### Glossary
### Form of address: tú, with no vosotros or vos, and words shared by Latin America and Spain.
### tile: ficha (an 8: un 8; two 8s: dos 8; largest tile: ficha mayor)
### cell: casilla
### board: tablero
### move: jugada (advice: Mueve a la izquierda)
### swipe (only the touch gesture): deslizar el dedo (a tile slides: se desliza)
### merge: fusionar, fusión (bring together: juntar)
### make a tile: formar
### corner: esquina
### row: fila
### column: columna
### pair: pareja
### game: partida (juego is only 2048 itself, or its page)
### seed: semilla
### hint: pista
### undo, redo: deshacer, rehacer
### bring back: recuperar
### autoplay: modo automático
### direction buttons: botones de dirección (the keyboard's arrows: flechas)
### settings: ajustes
### backup: copia de seguridad, or copia on a button (restore: restaurar)
### visit: sesión
### coach: tutor
### review: análisis, analizar
### replay: repetición
### drill: entrenar, entrenamiento
### practice: práctica, practicar
### lesson: lección
### puzzle: acertijo
### challenge: reto
### streak: racha
### chain: cadena
### snake: serpiente
### locked row: fila fija (to lock: fijar)
### jam: atasco, atascar

## Pieces that other messages refer to

direction = { $direction ->
    [up] arriba
    [down] abajo
    [left] izquierda
   *[right] derecha
}
# The direction after a verb of motion.
toward = { $direction ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
}
points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
sentence_separator = { " " }
list_separator = { ", " }
percent = { $percent } %

## Buttons and labels

undo = Deshacer
move_button = Mover { toward }
hint = Pista
copy_result = Copiar resultado
share_result = Compartir resultado
learn = Aprender
review = Análisis
coach = Tutor
your_games = Tus partidas
retry = Reintentar
dismiss = Cerrar
copy_link = Copiar enlace
link_to_copy = Enlace para copiar
score_label = Puntos
moves_label = Jugadas
points_gained = +{ $digits }
tiles_table = Fichas
empty_cell = vacía

## The board, for a screen reader. $tiles, $cells and $directions are lists.

new_tile = Nuevo { $tile } en fila { $row }, columna { $column }.
merged = Fusión: { $tiles }.
result = { points } en { moves }.
score_is = Puntos: { $score }.
tile_at = { $tile } en fila { $row }, columna { $column }
opening_tiles = { $tiles }.
read_row = Fila { $row }: { $cells }.
read_column = Columna { $column }: { $cells }.
open_directions = Direcciones libres: { $directions }.
blocked_move = No se puede mover { toward }.
no_move = No se puede mover.

## The one thing to change, which a review names and the next game repeats

habit_title = { $habit ->
    [no-corner] Lleva tu ficha mayor a una esquina
    [leaves-corner] Mantén tu ficha mayor en su esquina
    [breaks-row] Mantén en línea tus fichas grandes
    [leaves-row-open] Fija tu esquina con una línea llena
    [traps-tiles] No encierres fichas pequeñas
    [skips-merges] Fusiona para tener espacio
    [risks-forced-move] Reserva siempre una jugada segura
    [breaks-chain] Mantén en cadena tus fichas grandes
   *[takes-risks] Con poco espacio, no te apresures
}

## Downloads and the clipboard

loading_coach = Cargando el tutor: { $percent } %
coach_failed = No se pudo cargar el tutor. Revisa tu conexión.
rough = Cifras aproximadas: no se cargó la tabla de finales.
copy_refused = El navegador no permitió copiar. Aquí tienes el enlace:

## Why a link was refused

seed_empty = La semilla está vacía. Debe ser un número entero.
seed_not_a_digit = La semilla debe ser un número entero, y «{ $symbol }» no es un dígito.
seed_too_large = La semilla es demasiado grande. El máximo es { $largest }.
position_length = Una posición tiene 16 caracteres, y esta tiene { $length }.
position_symbol = Una posición solo admite caracteres del 0 al 9 y de la «a» a la «h», no «{ $symbol }».
position_empty = La posición está vacía. Necesita al menos una ficha.
position_too_large = Las fichas de la posición son demasiado grandes: juntas podrían formar una mayor que { $tile }.
link_repeated = Incluye «{ $name }» más de una vez.
link_not_a_run = Lo que sigue a «run=» no es una partida guardada.
link_newer = El enlace usa la versión { $version } del formato, que es más reciente. Recarga la página con conexión para actualizar el juego.
link_cut = El enlace está incompleto. Cópialo entero e inténtalo de nuevo.
link_changed = El enlace está dañado: su suma de verificación no coincide.
too_many_moves = Tiene más de { $limit } jugadas, algo imposible en una partida.
illegal_move = La jugada { $number } no es válida: ahí ninguna ficha puede moverse { toward }.

## The header and the menus

more = Más
share = Compartir
autoplay = Modo automático
keys_lost = Las teclas están inactivas. Haz clic en el tablero o ve a él con Tab.
back_to_game = Volver al juego
close = Cerrar
download_refused = El navegador no permitió guardar el archivo.
todays_puzzle = Acertijo de hoy
todays_game = Partida de hoy
days_in_a_row = { $days ->
    [one] { $days } día seguido.
   *[other] { $days } días seguidos.
}
endgame_name = { $shape ->
    [block] Bloque hasta { $tile }
   *[snake] Serpiente hasta { $tile }
}
shared_daily_clean = Resolví a la primera el acertijo de 2048 del { $day }.
shared_daily_helped = Resolví el acertijo de 2048 del { $day }, tras una pista o un error.
game = Juego
today = Hoy
open_replay = Abrir una repetición o un tablero
settings = Ajustes

## Settings

remember = Recordar en este dispositivo
remember_about = Tus partidas se conservan al cerrar la pestaña
sound = Sonido
theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
tile_colours = Colores de las fichas
colours_vivid = Vivos
colours_classic = Clásicos
animation = Animación
speed_off = Ninguna
speed_slow = Lenta
speed_normal = Normal
speed_fast = Rápida
pad_side = Botones de dirección
side_left = Izquierda
side_right = Derecha
side_off = Ocultos
language = Idioma
remember_is_on = Tus partidas se guardan en este dispositivo.
forget_question = ¿Desactivar esta opción y borrar de este dispositivo tus partidas y tu récord? Tu progreso en Aprender se conserva.
forget = Desactivar y borrar
keep_them = Conservar
forgotten = Datos borrados del dispositivo. Esta pestaña conserva sus partidas hasta que la cierres.
ask_to_remember = ¿Quieres conservar tus partidas al cerrar esta pestaña?
no_thanks = No, gracias

## Backups and storage

back_up = Copia de seguridad
back_up_or_move = Copia de seguridad y transferencia
back_up_about = Una copia de seguridad contiene todas tus partidas y tu progreso en Aprender. Restáurala en otro dispositivo o en la app instalada. Se añade a lo que ya haya allí.
save_backup = Guardar una copia
copy_backup = Copiar al portapapeles
restore_backup = Restaurar una copia
backup_saved = Copia de seguridad guardada.
backup_copied = La copia de seguridad está en el portapapeles. Pégala en «Restaurar una copia» en el otro dispositivo.
backup_copy_refused = El navegador no permitió copiar. Guarda la copia de seguridad como archivo.
backup_restored = { $games ->
    [0] Copia restaurada. Todas sus partidas ya estaban aquí.
    [one] Copia restaurada: se añadió { $games } partida.
   *[other] Copia restaurada: se añadieron { $games } partidas.
}
delete_everything = Borrar todo
delete_everything_question = ¿Borrar todas tus partidas y tu progreso en Aprender? Esta acción no se puede deshacer.
delete_for_good = Borrar
everything_deleted = Se borraron tus partidas y tu progreso.
not_saved = No se pudieron guardar tus partidas ni tu progreso, porque el almacenamiento del navegador está lleno o bloqueado.
stored_damaged = Algunos de tus datos guardados están dañados y no se pueden leer. Se dejaron como estaban.
stored_newer = Algunos de tus datos guardados son de una versión más reciente y se dejaron como estaban. Recarga la página con conexión para actualizar el juego.
game_is_gone = Esa partida no está aquí. Se borró, o se jugó en otra pestaña o en otro dispositivo.

## Installing

install = Instalar la app
install_about = La app se abre desde la pantalla de inicio, funciona sin conexión y conserva tus partidas.
install_now = Instalar ahora
install_on_iphone = En un iPhone o iPad
install_step_share = En Safari, pulsa el botón Compartir.
install_step_add = Elige «Añadir a pantalla de inicio» o «Agregar a Inicio».
install_step_move = La app empieza vacía. Para llevarte tus partidas, haz aquí una copia de seguridad y restáurala allí.
install_elsewhere = En otros navegadores
install_by_menu = Elige «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador.
