back_to_game = Voltar ao jogo
copied = Copiado
skip = Pular
said_heading = { $heading }.
