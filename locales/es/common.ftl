### Glossary
### Form of address: tú, with no vosotros or vos, and words shared by Latin America and Spain.
### tile: ficha (an 8: un 8; two 8s: dos 8; largest tile: ficha mayor)
### cell: casilla
### board: tablero
### move: jugada
### swipe: mover, jugada (deslizar for the finger, and for a tile that slides)
### merge: fusionar, fusión (bring together: juntar)
### make a tile: formar
### corner: esquina
### row: fila
### column: columna
### pair: pareja
### run, game: partida
### seed: semilla
### hint: pista
### undo: deshacer (the button: Atrás, since “Deshacer” is too wide for its key)
### visit: sesión
### coach: tutor
### review: análisis, analizar
### replay: repetición (the page: visor)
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

undo = Atrás
move_button = Mover { toward }
hint = Pista
copy_result = Copiar resultado
share_result = Enviar resultado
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

## The board, for a screen reader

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

## The one thing to change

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
coach_failed = No se pudo cargar el tutor. Revisa tu conexión y prueba otra vez, o recarga la página. Puedes seguir jugando.
rough = Cifras aproximadas: no se cargó una tabla de finales.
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
