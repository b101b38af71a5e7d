learn_title = Уроки · 2048
learn_title_with_name = { $name } · Уроки · 2048
learn_board = Учебное поле

## The list

daily_about = Каждый день новая
daily_clean = Решена с первой попытки
daily_helped = Решена
puzzle_streak = Серия задач
streak_about = Сколько решите подряд?
streak_best_so_far = Ваш рекорд: { $solved }
streak_under_way = Продолжить: решено { $solved }
endgames_note = Тренировка последнего этапа
endgames_about = Эндшпиль — последний этап перед большой плиткой: соберите ещё одну плитку 512 и соедините цепочку. Каждая попытка начинается по-новому, а тренер оценивает ход после того, как он сделан.
endgames_download = Начиная с 8192 тренеру нужна ещё одна загрузка. После неё всё работает без сети.
endgame_tally = { $tries ->
    [0] Попыток ещё не было.
   *[other] Удалось: { $made } из { $tries }.
}
best_match = Лучшее совпадение: { $percent } %.
retry_title = Нерешённые задачи
retry_count = Повторить: { $count }
best_tile_question = Какую наибольшую плитку вам удавалось собрать?
best_tile_answer = { $group ->
    [to-512] 256 или меньше
    [to-2048] 512 или 1024
    [to-8192] 2048 или 4096
   *[beyond] 8192 или больше
}
change_level = Изменить уровень
suggest_focus = Над чем работать: «{ $lesson }»
suggest_first = Начните отсюда: «{ $lesson }»
suggest_endgames = Отработать эндшпиль
suggest_next = Следующий урок: «{ $lesson }»
suggest_stars = Получить три звезды: «{ $lesson }»
suggest_today = Решить задачу дня
suggest_streak = Начать серию задач
loading_lessons = Загрузка уроков…
group_heading = { $group ->
    [to-512] До 512
    [to-2048] До 2048
    [to-8192] До 8192
   *[beyond] После 8192
}
stars_label = Звёзд: { $stars } из 3
themes_heading = Задачи по темам
theme_name = { $theme ->
    [survive] Выживание
    [keep-corner] Защита угла
    [win-corner] Путь в угол
    [free-tile] Зажатые плитки
    [merge] Верное слияние
    [prepare] Подготовка слияния
   *[break-rule] Против правил
}
theme_count = { $solved } из { $count }
no_such_day = Задачи за день «{ $name }» нет. День записывается как 20261225 и не может быть в будущем.
no_such_lesson = Урока «{ $name }» нет. Выберите другой из списка.
no_such_theme = Темы «{ $name }» нет. Выберите другую из списка.
no_such_puzzle = Задачи «{ $name }» нет. Номера задач — от 1 до { $last }.

## A lesson

lesson_step = { $number ->
    [0] Пример
   *[other] Задание { $number } из { $count }
}
watch_first = Сначала посмотрите
watch_again = Посмотреть ещё раз
start_exercises = К заданиям
again = Заново
move_count = Ход { $number } из { $count }
goal_make = Соберите { $tile } за { moves }
goal_make_another = Соберите ещё одну { $tile } за { moves }
goal_put = Поставьте { $tile } в рамку за { moves }
goal_corner = Поставьте { $tile } в угол за { moves }
goal_lock = Закрепите нижний ряд за { moves }
goal_pairs = { $moves ->
    [1] Соедините { pairs_accusative } одним ходом
   *[other] За { moves } выстройте и соедините { pairs_accusative }
}
goal_last = Сделайте { moves } без риска
goal_never_forced = Сделайте { moves } без риска вынужденного хода
rule_corner = Держите плитку { $tile } в углу.
rule_hold = Плитки { $tile } и крупнее сдвигайте только для слияния.
rule_no_risk = Рисковать партией нельзя.
correct = Верно!
right_so_far = Пока всё верно.
try_once_more = Попробуйте снова.
watch_what_follows = Смотрите, что дальше.
nothing_slides = Ни одна плитка не может сдвинуться { direction }.
hint_tiles = { $tiles ->
    [1] Посмотрите на выделенную плитку. Нажмите «Совет» ещё раз, чтобы узнать ход.
   *[other] Посмотрите на выделенные плитки. Нажмите «Совет» ещё раз, чтобы узнать ход.
}
hint_move = Ходите { direction }.
fault_shifts = Ход { direction } сдвигает плитку { $tile } с её места.
fault_forces = После хода { direction } новая плитка может вынудить вас сдвинуть крупную.
fault_dead_end = Ход { direction } пока не вредит, но любое продолжение опасно.
fault_corner_taken = После хода { direction } угол занимает плитка { $tile }.
fault_row_has_pair = После хода { direction } в нижнем ряду есть пара, и он ещё может сдвинуться.
fault_row_has_gap = После хода { direction } в нижнем ряду есть пустая клетка.
fault_misplaced = Ход { direction } ставит плитку { $tile } в другую клетку.
fault_fewer_pairs = Ход { direction } соединяет меньше { $pairs ->
    [one] { $pairs } пары
    [few] { $pairs } пар
   *[many] { $pairs } пар
}.
fault_late = После хода { direction } вам не хватит ходов до цели.
too_few_moves = Тогда вам не хватит ходов.
lesson_done = Урок пройден
stars_earned = { $stars ->
    [3] Три звезды: без ошибок и советов.
   *[other] Чтобы получить три звезды, пройдите его без ошибок и советов.
}
repeat_lesson = Повторить
practise_in_puzzles = Закрепить на задачах
practise_in_a_game = Попробовать в партии

## A puzzle

puzzle_title = Задача { $number }
puzzle_of_day = Задача за { $day }
solve_again = Решить ещё раз
retry_about = Здесь у вас была ошибка. Задача будет возвращаться, пока вы не решите её чисто.
retry_done = Готово: вернуться к урокам
theme_progress = Решено: { $solved } из { $count }.
streak_label = Серия
puzzle_task = { $moves ->
    [1] Найдите лучший ход
    [one] Найдите { $moves } лучший ход подряд
    [few] Найдите { $moves } лучших хода подряд
   *[many] Найдите { $moves } лучших ходов подряд
}
puzzle_about = { $moves ->
    [1] Один ход явно лучше остальных.
   *[other] Каждый раз один ход явно лучше остальных.
}
streak_rules = Задачи усложняются, а первая же ошибка обрывает серию. Время не ограничено.
theme_about = { $theme ->
    [survive] Неверный ход грозит проигрышем.
    [keep-corner] Удержите крупные плитки на своих местах.
    [win-corner] Крупнейшей плитке нужен угол.
    [free-tile] Не оставляйте мелкую плитку зажатой между крупными.
    [merge] Одно слияние важнее остальных.
    [prepare] Найдите ход, который сведёт вместе нужные плитки.
   *[break-rule] Иногда лучший ход — тот, которого вы обычно избегаете.
}
skipped = Задача пропущена. Больше пропусков нет.
puzzle_done = Решено: «{ $theme }»
puzzle_step = Шаг { $number }: { $words }
worth_the_corner = Ради этого стоит увести плитку { $tile } из угла.
rule_is_broken = Ход от крупных плиток редко бывает лучшим, но здесь это так.
next_puzzle = Следующая задача
next_step = Следующий шаг
puzzles_solved = { $solved ->
    [one] { $solved } задача
    [few] { $solved } задачи
   *[many] { $solved } задач
}
streak_over = Серия окончена: { puzzles_solved }
streak_best = Серия окончена. Ваш рекорд: { $solved }
new_streak = Новая серия
shared_streak = Моя серия в игре 2048: { puzzles_solved } без ошибок.

## What only a screen reader says

said_swiped = Ход { direction }.
said_streak = Серия: { $solved }.
said_level = Ваши уроки начинаются с раздела «{ group_heading }».
said_how_to_start = Нажмите Enter, чтобы перейти к заданиям.
said_target = Клетка в рамке: ряд { $row }, столбец { $column }.
