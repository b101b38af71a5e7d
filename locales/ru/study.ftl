copied = Скопировано
skip = Пропустить
said_heading = { $heading }.
endgames = Эндшпили
