back_to_game = Volver al juego
copied = Copiado
skip = Saltar
said_heading = { $heading }.
