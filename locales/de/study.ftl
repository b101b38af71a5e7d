back_to_game = Zurück zum Spiel
copied = Kopiert
skip = Passen
said_heading = { $heading }.
