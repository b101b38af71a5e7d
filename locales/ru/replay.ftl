replay_title = Разбор · 2048
replay_title_with_score = Разбор, { points } · 2048
replay_heading = Разбор
replay_board = Поле для разбора
final_score = Итоговый счёт
play_from_here = Играть отсюда
back_to_review = Назад к разбору
said_link_copied = Ссылка скопирована.

## The comment and the four moves

this_move = Этот ход
move_number = Ход { $number }
after_move = После хода { $number }
move_card_html = <span class="unseen">Ход </span>{ direction }
card_blocked = нельзя
card_played = сыгран
card_tried = пробный
card_best = лучший
card_as_good = не хуже
grade = { $grade ->
    [forced] Вынужденный ход
    [best] Лучший ход
    [good] Хороший ход
    [inaccuracy] Неточность
    [mistake] Ошибка
   *[blunder] Грубая ошибка
}
grade_in_sentence = { $grade ->
    [forced] вынужденный
    [best] лучший
    [good] хороший
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] грубая ошибка
}
you_played = { grade }: вы сыграли { direction }
last_move_grade = Последний ход — { grade_in_sentence }
best_here = Лучший ход в этой позиции
now_move = Теперь ходите { direction }.
stuck_heading = Партия окончена
stuck = Ни один ход не меняет поле.
stuck_by_bad_luck = Просто не повезло.
then_bad_luck = А потом не повезло.
now_stuck = Ходов больше нет.
odds_caption_next_move = { $aim } (следующий ход)
about_odds_make = Каждое число показывает, как часто ровно играющий компьютер, который не ошибается по невнимательности, собирает { $tile } после этого хода. Ваш шанс может быть другим.
about_odds_coach = Каждое число показывает, как часто сам тренер собирает { $tile } после этого хода. Ваш шанс может быть другим.
about_odds_last = Каждое число — это шанс сделать ещё пять ходов после этого при лучшей игре.
about_odds_equal = Ходы, которые уступают лучшему не больше двух пунктов, почти равны ему.
show_sequel = Показать продолжение
sequel_of_played = После хода { direction }
sequel_of_better = А после хода { direction }
sequel_length = +{ moves }
sequel_about = При хорошей игре дальше обычно бывает так.
sentence_endings = !?

## Opening and saving

opener_heading = Открыть партию или резервную копию
choose_file = Выберите файл записи или резервной копии либо перетащите его на страницу
paste_here = Или вставьте ссылку, запись, позицию или резервную копию
open_pasted = Открыть
save_verse = Сохранить в файл Verse
said_opened = Открыта партия: { result }
said_saved = Сохранено как { $name }.
cannot_open = Не удаётся открыть.
cannot_save = Не удаётся сохранить.
bad_goal = Целью отработки может быть плитка от 4 до 131072 или «last20». Здесь указано другое, поэтому цель будет обычной.
no_game_yet = Партия ещё не открыта. Выберите файл или вставьте запись ниже.
file_unreadable = Браузер не смог прочитать файл. Может быть, это папка?

## Why a file or pasted text was refused

file_empty = Здесь нет данных.
file_too_large = Слишком много данных: предел — { $megabytes } МБ.
file_wrong_kind = Это не похоже на запись, ссылку или позицию в известном формате. Подойдут ссылки этого сайта, записи Verse и RPL1, коды позиций, шестнадцать чисел и gameState из оригинальной игры.
file_board_size = Размер поля — { $size }, а показать можно только партии 4x4.
file_mode = Партия сыграна в режиме { $mode }, а поддерживаются только классические правила.
file_cut = Запись обрывается: последний фрагмент неполный.
record = { $record ->
    [opening] Начальная плитка { $number }
   *[move] Ход { $number }
}
file_lost_symbol = { record }: при смене кодировки потерялся символ. Откройте исходный файл.
file_stray_symbol = { record }: здесь стоит символ «{ $symbol }», которого в записях не бывает.
file_bad_tile = { record } нарушает правила: новая плитка — не 2 и не 4 или стоит вне поля.
file_taken_cell = { record } нарушает правила: новая плитка попадает на занятую клетку.
file_not_from_two_tiles = Запись Verse должна начинаться с двух мелких плиток, а эта партия начата с заданной позиции. Целиком её сохранит ссылка.
file_cell_count = На поле должно быть 16 клеток, а здесь { $cells }. Пустую клетку обозначайте нулём.
file_row_length = В ряду должно быть 4 клетки, а в ряду { $row } их { $cells }. Пустую клетку обозначайте нулём.
file_ambiguous = Клетки можно разделить двумя способами, и позиции получаются разные. Разделяйте клетки одним знаком, а пустые обозначайте нулём.
file_not_a_tile = Ряд { $row }, столбец { $column }: «{ $text }» — не плитка. Плитки — это 2, 4, 8 и так далее до 131072.
file_checksum = Запись повреждена или обрезана: не сходится контрольная сумма.
file_nothing_to_undo = В записи отменяется ход, которого не было.
file_board_replaced = Перед ходом { $number } в записи задана другая позиция, так что это не одна партия.
file_other_json = Это данные JSON из другой программы, и записи в известном формате в них нет. Экспортируйте из той программы одну партию как запись.
file_unknown_record = Ход { $number }: в классической игре таких ходов нет.
file_is_own_csv = Это список результатов для электронной таблицы, ходов в нём нет. Чтобы перенести партии, выберите в настройках «Резервная копия и перенос данных».
backup_cut = Резервная копия обрезана, поэтому ничего не восстановлено. Скопируйте её целиком и попробуйте снова.
backup_damaged = Резервная копия повреждена: не сходится контрольная сумма. Ничего не восстановлено.
backup_newer = Резервная копия создана в более новой версии игры, поэтому ничего не восстановлено. Подключитесь к сети и перезагрузите страницу, чтобы обновить игру.
backup_too_large = Файл слишком большой: предел — { $replay } МБ для записи и { $backup } МБ для резервной копии.

## The game

game_mode = В партии
game_mode_keys = Page Up и Page Down листают по десять ходов, Home и End ведут в начало и в конец. Пробел запускает и останавливает просмотр.
no_game_heading = Партия не открыта
no_game = Откройте партию ниже или расставьте позицию через меню «Ещё».
not_reviewed_heading = Что скажет тренер?
not_reviewed = Разбор оценит каждый ход и подскажет, что исправить.
playing = Идёт просмотр
playing_fast = Нажмите паузу, чтобы узнать мнение тренера.
step_back = На ход назад
step_forward = На ход вперёд
play = Воспроизвести
play_moves = Воспроизвести ходы
pause = Пауза
move_slider = Ход
playback_speed = Скорость, ходов в секунду
moves_a_second = { $moves }/с
previous_mistake = Предыдущая ошибка
next_mistake = Следующая ошибка
said_opening = Ход { $number } из { $last }. { points }.
said_place = Ход { $number } из { $last }: { direction }. { $turn } { points }.
said_next_move = Теперь о следующем ходе.

## The game's review

reviewing = Разбор: { $percent }%
cancel = Прервать
summary = Итоги
all_moves = Все ходы
play_again = Сыграть ещё раз
ending_label = Причина проигрыша · ход { $number }
habit_label = Что исправить
too_short_heading = Слишком мало ходов для оценки
too_short = Разберите партию подлиннее, чтобы узнать, что исправить.
lesson_link = Урок
show_me = Показать
show_ending = Ход, который привёл к проигрышу
show_example = Самый явный пример этой привычки
accuracy_html = Точность <span data-testid="accuracy" translate="no">{ $percent }</span>%
accuracy_so_far_html = Точность пока <span data-testid="accuracy" translate="no">{ $percent }</span>%
said_reviewing = Идёт разбор партии.
said_reviewed = Разбор готов.
said_accuracy = Точность { $percent }%.
said_review_cancelled = Разбор прерван.
said_review_first = Сначала нажмите «Разбор».
said_no_mistake = Тренер не нашёл ошибок.

## The game's chart

whole_game = Вся партия
chart_of_danger = Опасность: риск тупика за десять ходов наугад
chart_of_score = Счёт по ходу партии
mistake_count = { $mistakes ->
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[many] { $mistakes } ошибок
}
unlucky_count = { $tiles ->
    [one] { $tiles } неудачная плитка
    [few] { $tiles } неудачные плитки
   *[many] { $tiles } неудачных плиток
}
milestones = Перейти к новой крупнейшей плитке
milestone = Первая плитка { $tile }, ход { $number }
stages_heading = По этапам
move_range = Ходы { $first }–{ $last }
stage_accuracy = точность { $percent }%
worst_move = Худший ход: { $number }

## What if

what_if = Свой вариант
what_if_keys = Стрелка влево отменяет ход, стрелка вправо делает ход тренера.
back_to_move = Назад к ходу { $number }
back_to_start = Назад к началу
said_taken_back = Ход отменён.

## Practice

practice = Практика
practice_keys = Пробуйте ходы стрелками. H показывает ответ, N ведёт дальше.
practise_mistakes = Работа над ошибками
practise_all = Пройти все ошибки
puzzle_number = Найдите ход сильнее: { $number } из { $count }
practice_finished = Практика окончена
practice_untried = К этим моментам можно вернуться из разбора.
next_game_focus = Цель новой партии: «{ $title }»
coach_me = Играть с тренером
finish = Закончить
show_answer = Показать ответ
the_answer = Ответ
next = Дальше
puzzle_heading = Здесь вы сыграли { direction }
puzzle = Есть ход лучше. Сделайте его на поле или выберите кнопкой.
try_missed = Попробуйте снова
try_best = Верно: ход { direction }
try_good = Верно: ход { direction } не хуже лучшего
practice_found = Вы нашли { $found } из { $count }
practice_tally = { $counts }.
found_at_once = { $count } с первой попытки
found_later = { $count } не сразу
answers_shown = { $count } с показом ответа
puzzles_missed = не найдено: { $count }
puzzles_skipped = { $count ->
    [one] { $count } пропущен
    [few] { $count } пропущено
   *[many] { $count } пропущено
}

## Set up

set_up = Редактор
set_up_keys = Выберите клетку стрелками. Введите число или нажмите Delete, чтобы её очистить. Z — отмена.
set_up_heading = Расставьте позицию
set_up_help = Выберите клетку, затем плитку. Чтобы следить за партией, повторяйте её ходы и ставьте новые плитки.
clear = Очистить
paste_board = Вставить позицию
cells = Клетки
cell = Ряд { $row }, столбец { $column }: { $tile }
palette = Плитка для выбранной клетки
awaiting_tile_heading = Куда выпала новая плитка?
awaiting_tile = Нажмите на клетку: один раз — 2, два раза — 4.
empty_board_heading = Поле пустое
empty_board = Нужна плитка. Нажмите на клетку, чтобы её добавить.
impossible_board_heading = Такая позиция невозможна
impossible_board = Из этих плиток можно собрать больше { $tile }, а крупнее плиток не бывает. Уберите одну.
lone_tile = В настоящей партии плиток всегда не меньше двух.
no_new_tile = В настоящей партии на поле всегда есть 2 или 4.

## Drill

drill = Отработка
drill_keys = Стрелки — ходы. Z — отмена, R — новая попытка, H — совет.
drill_title = { $name } · 2048
drill_goal = Цель
try_again = Ещё раз
review_try = Разобрать попытку
bring_back_try = Восстановить попытку ({ moves })
back_to_drill = Назад к отработке
drill_record = { $tries ->
    [0] В каждой попытке выпадают новые плитки.
   *[other] Удачных попыток: { $made } из { $tries }.
}
drill_heading = Соберите { $tile }
drill_help = Тренер оценивает ход после того, как он сделан. «Совет» покажет следующий.
was_best = Лучше было сыграть { direction }.
move_cost = Потеря шансов: { $points } %.
lost_points = −{ $points } %
under_one = 0,{ $tenths }
drill_match = Совпадение { $percent } %
said_costly_move = Ход { $number }, { direction }.
summary_of_try = В итогах учтены только явные ошибки. В комментарии к каждому ходу — более точная оценка из попытки.
try_was_made = Удалось
try_was_missed = Не удалось
drill_grading = Тренер оценивает ходы…
best_was = Ваш рекорд здесь был { $percent } %.
match_not_kept = С советом или отменой хода рекорд не засчитывается.
costliest_moves = Самые дорогие ошибки
practise_these = Отработать их
another_start = Другая позиция
give_up = Сдаться
drill_given_up_heading = Попытка прервана
your_corner = Ваш угол
corner_name = { $corner ->
    [0] Левый верхний, ряд
    [1] Правый верхний, ряд
    [2] Левый нижний, ряд
    [3] Правый нижний, ряд
    [4] Левый верхний, столбец
    [5] Правый верхний, столбец
    [6] Левый нижний, столбец
   *[7] Правый нижний, столбец
}
no_such_endgame = Эндшпиля «{ $name }» нет. Все эндшпили перечислены в разделе «Уроки».
train_endgame = Отработать: { $name }
drill_made_heading = Вы собрали { $tile }!
drill_made = Вы справились за { moves }. Сможете повторить?
drill_made_with_undo = После отмены хода результат не идёт в зачёт. Нажмите «Ещё раз», чтобы начать заново.
drill_last_goal = Продержаться { moves }
drill_last_heading = { $count ->
    [one] Продержитесь ещё { $count } ход
    [few] Продержитесь ещё { $count } хода
   *[many] Продержитесь ещё { $count } ходов
}
drill_lasted_heading = Вы продержались { moves }!
drill_lasted = Сможете повторить с новыми плитками?
drill_on_dead_board = В этой позиции нет ходов, отрабатывать нечего. Вернитесь на несколько ходов назад.
drill_stuck_heading = Ходов больше нет
drill_stuck = Попробуйте ещё раз с новыми плитками или разберите эту попытку.

## Your games

games_title = Ваши партии · 2048
games_count = { $count ->
    [0] Партий пока нет. Каждая появится здесь с первого хода.
    [one] { $count } партия.
    [few] { $count } партии.
   *[many] { $count } партий.
}
games_of_visit = Эти партии пропадут, когда вы закроете вкладку.
games_best = Рекорд
games_largest = Крупнейшая плитка
games_won = Собрано 2048
games_won_of = { $wins } из { $games }
games_chart = Ваши результаты, от старых к новым: { $scores }
games_recent = { $games ->
    [1] Ваша последняя партия
    [one] Ваши последние партии: { $games }
    [few] Ваши последние { $games } партии
   *[many] Ваши последние { $games } партий
}
your_focus = Над чем вы работаете
good_habit = { $habit ->
    [no-corner] Позиции с крупнейшей плиткой в углу
    [leaves-corner] Ходы, сохранившие угол
    [breaks-row] Ходы, сохранившие линию
    [leaves-row-open] Позиции с закреплённой линией
    [traps-tiles] Позиции без зажатых плиток
    [skips-merges] Ходы с наибольшим числом слияний
    [risks-forced-move] Ходы, оставившие безопасное продолжение
    [breaks-chain] Позиции с целой цепочкой
   *[takes-risks] Безопасные ходы
}
focus_share = { good_habit }: { $latest }%.
focus_share_trend = { good_habit }: было { $earlier }%, стало { $latest }%.
games_with_help = помощь: { $help }
games_daily = партия дня
games_result_only = только результат
games_borrowed = из ссылки или файла
games_reviewed = разобрана
continue_label = Продолжить
delete = Удалить
game_deleted = Партия удалена.
said_game_restored = Партия восстановлена.
more_games = Показать ещё партии
save_csv = Сохранить в CSV
games_file_name = 2048-games.csv
csv_separator = ;
games_date = Дата
games_level = Уровень
games_help = Помощь
games_no_help = Нет
games_unknown_help = Неизвестно
