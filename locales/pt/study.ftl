copied = Copiado
skip = Pular
said_heading = { $heading }.
endgames = Finais
