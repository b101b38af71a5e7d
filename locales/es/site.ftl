## The game's page

site_name = 2048
site_title = 2048: fusiona las fichas
site_description = Juega a 2048 con teclado, pantalla táctil o lector de pantalla. Deshaz jugadas, repasa partidas y aprende con un tutor. Gratis, sin conexión, sin anuncios ni rastreo.
preview_description = El clásico juego de deslizar fichas, con opción de deshacer, repeticiones y tutor. Sin anuncios ni rastreo.
preview_picture = Un tablero de 2048 con fichas que van del crema al azul, pasando por el naranja, el rojo y el morado
app_description = El clásico juego de deslizar fichas, con opción de deshacer, repeticiones y tutor.
credit_html = 2048 fue creado por <a href="https://github.com/gabrielecirulli/2048">Gabriele Cirulli</a>. Esta versión es software libre con licencia MIT.

## The replay page

replay_description = Analiza una partida de 2048 con el tutor, practica con tus errores y crea cualquier tablero para entrenar. Abre enlaces de partidas, repeticiones Verse y RPL1 y tableros pegados como texto.
replay_needs_scripts = El tablero de análisis necesita JavaScript, que está desactivado. Actívalo y recarga la página.
replay_keys_heading = Teclas (con el tablero seleccionado)
replay_keys = W, A, S y D prueban una jugada. Las flechas izquierda y derecha recorren la partida; N y P van al error siguiente y al anterior. Esc vuelve a la partida. H lee el comentario; 1 a 4, una fila; 5 a 8, una columna; y B, todo el tablero.

## Learn

learn_description = Aprende a jugar a 2048 con lecciones cortas, desde la primera fusión hasta el 16384. Incluye un acertijo diario y rachas de acertijos.
learn_needs_scripts = Las lecciones y los acertijos necesitan JavaScript, que está desactivado. Actívalo y recarga la página.
learn_keys = En una lección o un acertijo, las flechas mueven. H da una pista y R vuelve a empezar. I lee la tarea; 1 a 4, una fila; 5 a 8, una columna; y B, todo el tablero.

## Languages, on every page

language_name = Español
language_offer = Jugar en español
language_decline = No, gracias
language_offline = No se pudo cargar ese idioma. Revisa tu conexión e inténtalo de nuevo.
translation_note = Las traducciones las hizo un modelo de lenguaje y ningún hablante nativo las ha revisado. Para enviar una corrección, abre una incidencia en el repositorio del proyecto.
send_correction = Enviar una corrección

## The loader, on every page

loader_slow = Cargando el juego… Tus jugadas no se pierden.
loader_stalled = El juego sigue cargando. Revisa tu conexión o recarga la página.
loader_crashed = Lo sentimos, el juego falló. Recarga la página para seguir con tu partida.
loader_failed = No se pudo cargar el juego.
loader_from_file = Se abrió como archivo, pero necesita un servidor web.
loader_no_slash = A la dirección le falta una barra después de «{ $path }».
loader_no_wasm = Necesita WebAssembly, y este navegador no lo admite o lo tiene desactivado.
loader_too_old = Este navegador es demasiado antiguo. { loader_needs }
loader_too_old_or_damaged = Este navegador es demasiado antiguo o hay un archivo dañado. { loader_needs }
loader_needs = Se necesita Safari 16.4, Chrome 104, Firefox 114 o una versión posterior.
loader_offline = Revisa tu conexión y recarga la página.

## The page for a missing address

not_found = No hay ninguna página en esta dirección.
