guide_contents = Guía
guide_way_back = Volver al juego

## About

about_heading = Acerca del juego
about = 2048 es un juego de deslizar fichas en un tablero de { $side }×{ $side }. Fusiona fichas iguales hasta formar una de { $goal }. Funciona en tu dispositivo, sin cuenta, anuncios ni rastreo. Tras la primera visita, puedes jugar sin conexión.

## How to play. Each caption stands under a picture of a board before and after a move.

rule_moves = Empiezas con dos fichas. Cada jugada las desliza todas hacia un borde, y luego sale una nueva en una casilla vacía al azar. El { $percent } % de las veces es un 2, y el resto, un 4.
rule_moves_caption = Abajo: se deslizan las dos fichas y sale una tercera.
rule_merges = Cuando dos fichas iguales chocan, se fusionan en una y ganas su valor en puntos. Las parejas se forman empezando por el borde hacia el que mueves, y cada ficha se fusiona solo una vez por jugada.
rule_merges_caption = Izquierda, antes de la ficha nueva: { points }.
rule_blocked = Si al mover no cambia nada, no cuenta como jugada ni sale ninguna ficha.
rule_blocked_caption = No se puede mover a la derecha.
rule_pause = Tu primer { $goal } pone la partida en pausa. Pulsa Seguir para continuar.
rule_pause_caption = Izquierda: se forma el 2048.
rule_end = La partida termina cuando no se puede mover en ninguna dirección.
rule_end_caption = Izquierda: la ficha nueva atasca el tablero.
rule_undo = { undo } anula una jugada o la acción de Seguir, incluso con la partida terminada. Puedes retroceder hasta { $limit } pasos. Rehacer repite lo que deshiciste.
rule_undo_caption = { undo }: el tablero se desatasca.
rule_restart = Reiniciar vuelve al principio de esta partida, y Nueva partida empieza otra distinta. Ambos botones ponen a cero los puntos y las jugadas, y borran el historial para deshacer.
rule_restart_caption = Reiniciar, tras dos jugadas.
rule_not_saved = Las partidas solo se guardan si lo pides. Si recargas la página, la partida sigue; si cierras la pestaña, se pierde. Para conservarlas, abre Más, luego Ajustes, y activa «Recordar en este dispositivo».

## Tips

tips_heading = Consejos
tip_lesson = Lección: { $lesson }
tip_corner_heading = Dale un lugar a tu ficha mayor
tip_corner = Mantenla en una esquina o en un borde, y evita mover en la dirección que la sacaría de ahí.
tip_corner_keeps = Izquierda: el 128 sigue en su esquina.
tip_corner_pulls = Arriba: sale de ella.
tip_pairs_heading = Mira todo el tablero
tip_pairs = Una sola jugada puede fusionar muchas parejas, aunque haya huecos en medio.
tip_pairs_caption = { $pairs ->
    [one] Izquierda: fusionas { $pairs } pareja y ganas { points }.
   *[other] Izquierda: fusionas { $pairs } parejas y ganas { points }.
}
tip_room_heading = Deja espacio
tip_room = Deja casillas libres cerca de tu cadena principal, la línea de fichas grandes ordenadas por valor. Así las pequeñas pueden crecer y alimentarla.
tip_room_roomy = { $cells ->
    [one] Abajo: queda { $cells } casilla libre.
   *[other] Abajo: quedan { $cells } casillas libres.
}
tip_room_tight = Derecha: queda una, para la ficha nueva.
tip_continue_heading = Seguir es opcional
tip_continue = Llegar a 2048 ya es ganar. Puedes parar ahí o ver hasta dónde llegas.
tip_continue_caption = Izquierda: ganas, con espacio para seguir.
tip_undo_heading = Prueba y deshaz
tip_undo = Cuando quede poco espacio, prueba cada dirección y deshaz la jugada.
tip_undo_fatal = Derecha: pierdes si sale un 2.
tip_undo_safe = Abajo: la partida sigue.

## Controls

controls_heading = Controles
touch_heading = Pantalla táctil y ratón
touch = Desliza el dedo o arrastra sobre el tablero o justo al lado, o pulsa los botones de dirección. { undo }, Reiniciar, Nueva partida y Seguir actúan al instante, sin pedir confirmación. En Ajustes puedes pasar los botones de dirección a la izquierda y activar el sonido.
keyboard_heading = Teclado
keyboard = Las teclas funcionan mientras el tablero está a la vista y seleccionado. Haz clic en él o ve a él con Tab.
keys_move = Flechas o W A S D
keys_move_action = Mover
keys_undo_action = Deshacer, rehacer
keys_speed = + y −
keys_speed_action = Cambiar la velocidad del modo automático
keys_escape = Esc
keys_escape_action = Cancelar un deslizamiento o cerrar un panel
screen_reader_heading = Con lector de pantalla
screen_reader = Se anuncia cada una de tus acciones. Si las flechas leen la página en vez de mover las fichas, cambia al modo foco: en Orca, con Insert y A.
keys_row_action = Leer una fila, contando desde arriba
keys_column_action = Leer una columna, contando desde la izquierda
keys_board_action = Leer todo el tablero
keys_score_action = Leer los puntos, las jugadas y las direcciones libres

## Levels and progress

progress_heading = Niveles y progreso
progress_levels = Hay un solo tablero, sin niveles ni reloj. La dificultad sube sola, a medida que las fichas grandes ocupan espacio. Con Reiniciar puedes jugar las mismas fichas de otra manera, y con Nueva partida salen otras.
progress_kept_html = Tus ajustes y tu progreso en { learn } se guardan siempre. Tus partidas y tu récord se pierden al cerrar la pestaña, salvo que actives <b>Recordar en este dispositivo</b>. Se te pregunta una sola vez, en la jugada 30 o al terminar tu primera partida. En la app instalada, la opción ya viene activada. Al desactivarla, se borran las partidas guardadas. Para el récord solo cuenta lo que juegas tú, no el modo automático ni una partida que empezó otra persona.
progress_backup_html = Todo esto queda solo en este navegador, y <b>Safari olvida un sitio tras una semana sin visitarlo</b>. Para no perderlo, instala la app en la pantalla de inicio o guarda una copia de seguridad, ambas cosas desde Ajustes. La app instalada desde Safari empieza vacía: restaura en ella una copia, como en un dispositivo nuevo.

## Keep and share a game

keep_heading = Guardar y compartir partidas
keep_games_html = <b>{ your_games }</b> muestra las partidas en las que has movido y cómo vas mejorando. Ahí puedes continuarlas, analizarlas, compartirlas o borrarlas.
keep_bring_back_html = <b>Recuperar</b> aparece cuando se reemplaza una partida en la que ya habías movido, y sigue ahí durante { $long } jugadas. Restaura la última partida de { $long } jugadas o más o, si no la hay, la más reciente.
keep_share_html = <b>Compartir</b>, en el menú Más, envía tu resultado e indica qué ayudas usaste. También ofrece tres enlaces. El primero incluye toda la partida hasta esta jugada. El reto le da a otra persona las mismas fichas, con tus puntos como meta. La posición es solo el tablero.
keep_today_html = En <b>Hoy</b> hay una partida y un acertijo, iguales para todos en la misma fecha. Cuenta tu primer intento. Termina uno de los dos cada día para sumar días seguidos.
keep_replay_html = <a href="replay/">Abrir una repetición o un tablero</a>, en el menú Más, acepta un archivo o un tablero pegado como texto. Puedes tomar el control en cualquier jugada.

## The coach

coach_heading = El tutor
coach_download = El tutor ocupa 1.3 MB y se descarga la primera vez que lo usas; cuando hay cuatro fichas grandes en el tablero, o si juega él a partir de 4096, descarga 5.6 MB más. También se descarga tras 30 jugadas de una partida, salvo que tu navegador pida ahorrar datos, para que las pistas y el análisis funcionen sin conexión. Solo ve el tablero, así que de la próxima ficha sabe lo mismo que tú. El número que da a cada jugada es la probabilidad de que un buen jugador forme la siguiente ficha grande. Con cuatro fichas grandes o más, es la probabilidad del propio tutor.
coach_hints_html = <b>{ hint }</b> marca una jugada y explica por qué. En el menú Más, <b>{ coach }</b> señala tus errores mientras juegas, y <b>Modo automático</b> juega hasta que lo detengas.
coach_review_html = <b>{ review }</b>, al final de la partida y en el menú Más, te dice por qué perdiste, te señala algo que puedes mejorar y calcula tu nivel. Ahí puedes practicar con tus errores, probar otra jugada, crear cualquier tablero y entrenar con él.

## FAQ

faq_heading = Preguntas frecuentes
faq_merge = ¿Cómo se fusionan las fichas?
faq_merge_answer = Por parejas del mismo número. Si hay tres en línea, se fusionan las dos más cercanas al borde hacia el que mueves.
faq_twice = ¿Puede una ficha fusionarse dos veces en una jugada?
faq_twice_answer = No. La fila 2, 2, 2, 2 se convierte en 4, 4.
faq_score = ¿Cómo se cuentan los puntos?
faq_score_answer = Cada fusión suma el valor de la ficha que forma. Fusionar dos 16 da 32 puntos.
faq_new_tile = ¿Sale una ficha en cada jugada?
faq_new_tile_answer = Sí, siempre que el tablero cambie.
faq_2048 = ¿Qué pasa al llegar a 2048? ¿Se acaba la partida?
faq_2048_answer = Se pausa una vez. Si pulsas Seguir, continúa mientras puedas mover, hasta la ficha de { $largest }.
faq_every_game = ¿Se puede llegar a 2048 en todas las partidas?
faq_every_game_answer = No. Las fichas nuevas salen al azar, y una mala racha puede atascar hasta el tablero más ordenado.
faq_save = ¿Puedo deshacer una partida o guardarla?
faq_save_answer = { undo } retrocede una acción cada vez. Para guardar tus partidas, activa «Recordar en este dispositivo» en Ajustes. Para llevarlas a otro dispositivo, guarda una copia de seguridad y restáurala allí.
faq_undo = ¿Qué se restaura al deshacer?
faq_undo_answer = Las fichas, los puntos, el número de jugadas, la pausa y las fichas que están por salir. Con la misma jugada sale la misma ficha nueva.
faq_privacy = ¿Un enlace envía mi partida a alguna parte?
faq_privacy_answer = No. La partida va después del # del enlace, y los navegadores nunca envían esa parte a un servidor.

## Between the game and the guide

game_needs_scripts = Este juego necesita JavaScript, que está desactivado. Actívalo y recarga la página para jugar. La guía de abajo funciona sin él.
game_keys = Las flechas mueven. Z deshace, Y rehace. H da una pista. Las teclas 1 a 4 leen una fila; 5 a 8, una columna; y B, todo el tablero.
