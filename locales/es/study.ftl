copied = Copiado
skip = Saltar
said_heading = { $heading }.
endgames = Finales
