copied = Kopiert
skip = Überspringen
said_heading = { $heading }.
endgames = Endspiele
