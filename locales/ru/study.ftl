back_to_game = Назад к игре
copied = Скопировано
skip = Пропуск
said_heading = { $heading }.
