## To 512

lesson_slide_and_merge_title = Desliza y fusiona
lesson_slide_and_merge_idea = Cada jugada desliza todas las fichas. Dos con el mismo número se fusionan: 2 y 2 dan 4. Sigue así hasta formar un 2048.
lesson_slide_and_merge_caption = Hacia la izquierda se fusionan los 2; hacia abajo, los 4. Tras cada jugada sale una ficha: casi siempre un 2, a veces un 4.
lesson_slide_and_merge_1 = Las fichas avanzan hasta donde pueden. Para mover, usa las teclas o los botones de flecha, o desliza el dedo.
lesson_slide_and_merge_2 = Haz que los dos 4 choquen y se fusionarán.
lesson_slide_and_merge_3 = Una ficha solo se fusiona una vez por jugada. Forma dos 8 y luego fusiónalos.
lesson_slide_and_merge_4 = Las fichas solo se fusionan en la misma fila o columna. Primero lleva los dos 8 a un borde.
lesson_slide_and_merge_5 = Pierdes si el tablero se llena y no queda nada que fusionar. Fusiona los 4 de abajo de modo que el nuevo 8 toque otro 8.

lesson_make_room_title = Haz espacio
lesson_make_room_idea = Cada jugada añade una ficha y cada fusión quita una. Para tener espacio, elige la jugada que fusione más parejas.
lesson_make_room_caption = Una jugada a la izquierda fusiona tres parejas: los 4, los 2 y dos de los 8.
lesson_make_room_1 = Una pareja son dos fichas con el mismo número. Se fusionan aunque haya un hueco entre ellas.
lesson_make_room_2 = Cuenta las parejas de las filas y luego las de las columnas.
lesson_make_room_3 = Aún no hay nada que fusionar. Primero pon el 8, el 4 y el 2 encima de sus iguales.

lesson_pick_a_corner_title = Elige una esquina
lesson_pick_a_corner_idea = Mantén tu ficha mayor en una esquina, donde no estorba. Sirve cualquiera. En estas lecciones usamos la inferior izquierda.
lesson_pick_a_corner_caption = Hacia abajo y luego a la izquierda: el 32 llega a la esquina.
lesson_pick_a_corner_1 = La esquina está marcada y el camino está libre.
lesson_pick_a_corner_2 = El orden de las jugadas importa. No dejes que el 4 llegue antes.
lesson_pick_a_corner_3 = El 8 ocupa la esquina. La fila del 64 está llena, así que no se desliza. Aparta el 8 y luego baja el 64.

lesson_three_directions_title = Tres direcciones
lesson_three_directions_idea = Mueve hacia abajo, a la izquierda y a veces a la derecha. Evita mover hacia arriba: saca tu ficha mayor de su esquina.
lesson_three_directions_caption = Moviendo solo hacia abajo y a la izquierda, se fusionan los 8 y los 16, y el 64 no se mueve.
lesson_three_directions_1 = Hay dos formas de fusionar los 16, pero una mueve el 64.
lesson_three_directions_2 = Pon un 16 encima del otro y luego fusiónalos.
lesson_three_directions_3 = Baja el 16 de arriba y deja que la fila inferior haga el resto.

lesson_line_up_a_pair_title = Alinea una pareja
lesson_line_up_a_pair_idea = Planea dos jugadas. Con la primera, junta dos fichas iguales; con la segunda, fusiónalas.
lesson_line_up_a_pair_caption = Al mover a la izquierda, un 8 queda sobre el otro. Al bajar, se fusionan.
lesson_line_up_a_pair_1 = Imagina dónde queda el 8 de arriba tras cada jugada.
lesson_line_up_a_pair_2 = Los 16 están muy separados. Una jugada los pone en la misma columna.
lesson_line_up_a_pair_3 = El 32 de arriba se iría demasiado a la izquierda. Antes, pon una ficha pequeña que lo frene.

lesson_lock_your_row_title = Fija tu fila
lesson_lock_your_row_idea = Si la fila inferior está llena y sin parejas, no se desliza: está fija. Así puedes mover a la derecha sin más riesgo que a la izquierda.
lesson_lock_your_row_caption = Al bajar, se llena la fila inferior. Ya no se mueve hacia los lados.
lesson_lock_your_row_1 = Una fila fija tiene cuatro fichas y ninguna pareja. Si llenas el hueco ahora, queda una pareja de 4.
lesson_lock_your_row_2 = La fila está llena, pero aún se desliza porque sus 16 son pareja. Fusiónalos y llena el hueco.
lesson_lock_your_row_3 = El 32 de arriba debe ir a la derecha. Antes, fija la fila inferior.

## To 2048

lesson_feed_the_row_title = Alimenta la fila inferior
lesson_feed_the_row_idea = Para duplicar una ficha de la fila inferior, forma otra igual encima y bájala. Empieza por las más cercanas a la esquina.
lesson_feed_the_row_caption = Dos 16 forman un 32 encima del otro 32. Al bajar, se fusionan.
lesson_feed_the_row_1 = Tienes un segundo 32. Ponlo encima del primero.
lesson_feed_the_row_2 = Primero llena el hueco junto a los dos 16. Así formarán un 32 encima del otro 32.
lesson_feed_the_row_3 = Forma otro 64 con los 16 y el 32 de arriba. Luego bájalo.

lesson_build_a_chain_title = Crea una cadena
lesson_build_a_chain_idea = Mantén las fichas grandes abajo y en orden, con las pequeñas encima. En una cadena así, cada fusión lleva a la siguiente.
lesson_build_a_chain_caption = Un solo 32 activa toda la cadena: 64, 128, 256 y 512.
lesson_build_a_chain_1 = Empieza por las fichas más pequeñas de la cadena.
lesson_build_a_chain_2 = El 64 de arriba es mayor que la ficha que tiene debajo. Llévalo adonde encaje en la cadena.
lesson_build_a_chain_3 = Dos 64 forman el 128 que le falta a esta cadena.

lesson_free_a_small_tile_title = Libera una ficha pequeña
lesson_free_a_small_tile_idea = Una ficha pequeña entre grandes desperdicia una casilla. Aparta la grande que la tapa y fusiona la pequeña hasta que encaje.
lesson_free_a_small_tile_caption = A la izquierda, el 16 se aparta y otro 2 queda sobre el 2 encerrado. Al bajar, se fusionan.
lesson_free_a_small_tile_1 = El 4 de la fila inferior está encerrado. Pon otro 4 encima.
lesson_free_a_small_tile_2 = Forma un 4 con los dos 2. Luego ponlo donde ahora está el 32.
lesson_free_a_small_tile_3 = El 32 tapa el 2 encerrado. Apártalo y haz crecer el 2 hasta 8.

lesson_crowded_board_title = Con poco espacio
lesson_crowded_board_idea = Con el tablero casi lleno, la ficha nueva puede hacerte perder. Elige una jugada que libere dos casillas o deje juntas dos fichas iguales.
lesson_crowded_board_caption = Al bajar se fusionan dos parejas. Salga lo que salga, hay espacio para mover.
lesson_crowded_board_1 = Antes de mover, imagina el tablero con un 2 o un 4 nuevo. ¿Podrías seguir jugando?
lesson_crowded_board_2 = Los 16 pueden fusionarse en fila o en columna. ¿Qué opción te deja otra pareja?
lesson_crowded_board_3 = Si queda un solo hueco, imagina en él un 2 y luego un 4. Ambos deben dejarte una fusión.

## To 8192

lesson_forced_move_title = Evita la jugada forzada
lesson_forced_move_idea = Si las filas de abajo están llenas, sin parejas ni nada encima, solo puedes mover hacia arriba. Mira si una ficha nueva podría dejarte así.
lesson_forced_move_caption = La trampa: mover a la izquierda deja un hueco, un 2 lo llena y solo queda subir. Adiós, esquina.
lesson_forced_move_1 = Una jugada deja una pareja en la segunda fila desde abajo; la otra, no.
lesson_forced_move_2 = No dejes una fila de tres fichas que una nueva pueda llenar sin formar pareja.
lesson_forced_move_3 = Tras cada jugada, salga lo que salga, debes poder bajar o mover hacia un lado.

lesson_snake_title = La serpiente
lesson_snake_idea = Cuando la fila inferior esté llena de fichas grandes, construye la de justo encima hacia la derecha. Así tu cadena gira como una serpiente.
lesson_snake_caption = La segunda fila desde abajo se fusiona hacia la derecha. Su 128 queda sobre el otro 128 y baja.
lesson_snake_1 = La siguiente ficha grande va encima de la menor de la fila inferior.
lesson_snake_2 = Fusiona los 16 y sigue la serpiente hacia la derecha.
lesson_snake_3 = Forma otro 64 y baja por la serpiente hasta la fila inferior.

lesson_up_on_purpose_title = Sube a propósito
lesson_up_on_purpose_idea = Una columna llena y sin parejas no se desliza. Si hay tres columnas fijas, al mover hacia arriba solo sube la cuarta.
lesson_up_on_purpose_caption = Solo sube la columna derecha. Su 128 queda junto al otro 128, y al mover a la izquierda se fusionan.
lesson_up_on_purpose_1 = El 32 de abajo tiene pareja una fila más arriba.
lesson_up_on_purpose_2 = Mira si hay parejas en las tres primeras columnas. Luego sube el 64.
lesson_up_on_purpose_3 = Hay parejas en algunas columnas de la izquierda: aún no es seguro subir.

lesson_win_back_the_corner_title = Recupera la esquina
lesson_win_back_the_corner_idea = Si una ficha pequeña te quita la esquina, actúa enseguida. Fija tu ficha mayor en una línea llena y aparta la pequeña.
lesson_win_back_the_corner_caption = Con el 2048 fijo en su fila llena, mover a la derecha libera la esquina. Luego el 2048 baja.
lesson_win_back_the_corner_1 = La esquina está vacía. Ocúpala antes de que salga ahí otra ficha.
lesson_win_back_the_corner_2 = La fila de tu 2048 está llena, pero la inferior tiene un hueco.
lesson_win_back_the_corner_3 = Hay tres columnas llenas y sin parejas, así que solo se desliza la de la izquierda.
lesson_win_back_the_corner_4 = Esta vez, mueve primero hacia arriba. Así el 4096 queda en una fila llena y puedes apartar el 4.

## Beyond 8192

lesson_keep_a_spare_title = Un 32 de reserva
lesson_keep_a_spare_idea = Con muchas fichas grandes hay poco espacio para construir. Pon un 32 junto al final de tu serpiente y déjalo ahí mientras formas otro.
lesson_keep_a_spare_caption = El 32 espera mientras se fusionan los 16. Luego los dos 32 forman un 64 junto al 128.
lesson_keep_a_spare_1 = Forma el 32 de reserva junto al 128.
lesson_keep_a_spare_2 = Junta los 16 mientras el 32 de reserva espera.
lesson_keep_a_spare_3 = Forma el segundo 32 con los 8 y el 16.

lesson_clear_with_care_title = No despejes de más
lesson_clear_with_care_idea = Unas pocas fichas pequeñas sueltas te dan jugadas seguras. Si las fusionas todas, una ficha nueva puede obligarte a mover las grandes.
lesson_clear_with_care_caption = La trampa: mover a la derecha fusiona la última pareja pequeña, un 2 llena la fila y solo queda subir.
lesson_clear_with_care_1 = Hay una fusión a la vista. Piensa qué jugadas te dejaría.
lesson_clear_with_care_2 = La jugada que más fusiona no siempre es la segura.
lesson_clear_with_care_3 = Antes de fusionar, comprueba que alguna ficha pequeña aún pueda deslizarse.

lesson_six_in_a_block_title = Seis fichas en bloque
lesson_six_in_a_block_idea = Seis fichas grandes caben en un bloque de 3 de ancho y 2 de alto. Construye en la columna de al lado. Si está llena, puedes mover a la derecha.
lesson_six_in_a_block_caption = Las pequeñas se fusionan bajando por la columna derecha y el bloque no se mueve.
lesson_six_in_a_block_1 = Las dos filas del bloque están llenas: en ellas nada se desliza hacia los lados.
lesson_six_in_a_block_2 = Lleva el 32 a la columna derecha antes de fusionar los 16.
lesson_six_in_a_block_3 = Hay un hueco junto al bloque. Llénalo antes de mover a la derecha.

lesson_make_16384_title = Llega a 16384
lesson_make_16384_idea = Una serpiente completa se fusiona hasta la esquina. Empieza por la segunda fila desde abajo, luego baja y sigue por la fila inferior.
lesson_make_16384_caption = Derecha, abajo y tres veces izquierda: 16384.
lesson_make_16384_1 = El nuevo 512 debe quedar encima del otro 512.
lesson_make_16384_2 = Falta poner un 1024 encima del otro.
lesson_make_16384_3 = Ve con calma. Una mala jugada rompería la serpiente.
