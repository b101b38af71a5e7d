title_playing = { points } · 2048
title_won = Победа, { points } · 2048
title_over = Партия окончена, { points } · 2048
game_board = Поле 2048
best_label = Рекорд сеанса
best_label_remembered = Рекорд

## Buttons

new_game = Новая партия
restart = Заново
bring_back = Восстановить
bring_back_score = { points }

## The two dialogs

you_won = Вы собрали 2048!
continue_game = Продолжить до { $tile }
game_over = Партия окончена
largest_tile = Крупнейшая плитка: { $tile }
new_best = Ваш рекорд за этот сеанс.
new_best_remembered = Ваш новый рекорд.
better_than = { $games ->
    [1] Лучше, чем в прошлой партии.
    [one] Лучше, чем в { $than } из { $games } последней партии.
    [few] Лучше, чем в { $than } из { $games } последних партий.
   *[many] Лучше, чем в { $than } из { $games } последних партий.
}
your_best_is = Ваш рекорд — { $score }.
moves_made = { moves }.
challenge_missed = Превзойти результат в { points } не удалось.
help_none = Без отмены ходов, советов и автоигры.
help_undo = С отменой ходов.
help_coach = С советами или тренером.
help_coach_undo = С отменой ходов и с советами или тренером.
help_autoplay = С автоигрой.
help_autoplay_undo = С автоигрой и отменой ходов.
help_autoplay_coach = С автоигрой и с советами или тренером.
help_autoplay_coach_undo = С автоигрой, отменой ходов и с советами или тренером.

## The daily game

todays_game_of = Партия дня, { $day }.
daily_game_of = Партия дня за { $day }.
same_tiles = У всех одни и те же плитки.
not_first_try = Не первая попытка.
today_about = Одни на всех, обновляются в полночь. День засчитается, если в тот же день закончить партию или решить задачу.
today_not_remembered = Партии не сохраняются на этом устройстве. Когда вы закроете вкладку, они выпадут из счёта дней подряд.
last_seven_days = Последние семь дней
weekday = { $day ->
    [1] пн
    [2] вт
    [3] ср
    [4] чт
    [5] пт
    [6] сб
   *[7] вс
}
that_days_game = Партия того дня
that_days_puzzle = Задача того дня
day_not_played = Ещё не сыграно.
day_game = Партия: { points }, наибольшая плитка — { $tile }.
day_later_try = Более поздняя попытка: { points }.
day_game_under_way = Первая попытка не закончена: пока { points }.
day_finished_late = Закончено в другой день, поэтому в счёт дней подряд не идёт.
day_solved_early = Это было не сегодня. Сыграйте ещё раз, чтобы день засчитался.
day_puzzle_tried = Задача пока не решена.
day_puzzle_clean = Задача решена с первой попытки.
day_puzzle_helped = Задача решена.
said_date = { $day }.

## Share

copy_challenge = Копировать вызов
copy_position = Копировать позицию
about_link = Эта партия со всеми ходами
about_challenge = Те же плитки и ваш счёт как цель
about_position = Только поле, каким вы его видите
shared_link = Прилагается ссылка на партию с теми же плитками.
save_as_file = Сохранить в файл
shared_result = 2048: { result } Крупнейшая плитка: { $tile }.

## More

redo = Вернуть ход
review_this_game = Разобрать эту партию
coach_about = Указывает на ошибки во время партии
speed = Скорость

## Lines below the board

goal_by_touch = Свайпами соединяйте одинаковые плитки и соберите 2048.
goal_by_keys = Стрелками соединяйте одинаковые плитки и соберите 2048.
how_to_play = Как играть
made_tile = Вы собрали { $tile }!
next_goal = Следующая цель
focus = Цель партии: «{ habit_title }»
coach_is_on = Тренер включён. Он скажет, если вы ошибётесь.
resume_review = Назад к разбору
played_before = Уже играли в браузере?
legend_undo = отменить
legend_restart = заново
legend_hint = совет
challenge = Вызов: превзойдите результат в { points }.
challenge_beaten = Вы превзошли результат в { points }!
game_is_paused = Партия на паузе. Нажмите «Продолжить».
game_is_over = Партия окончена, ходов больше нет.
autoplay_stopped = Автоигра остановлена.
nothing_to_redo = Отменённых ходов нет.
game_copied = Ссылка скопирована. В ней вся партия до этого хода.
long_game_copied = Ссылка скопирована. Она длинная, и чаты могут её обрезать: файл надёжнее.
challenge_copied = Вызов скопирован. Он откроет эту партию с начала.
position_copied = Позиция скопирована.
result_copied = Результат скопирован.
game_saved = Сохранено. Открыть файл можно на странице разбора.
bad_address = Этот адрес не удаётся открыть.

## What only a screen reader says

said_continuing = Продолжаем.
said_undone = Отменено.
said_redone = Ход возвращён.
said_nothing_to_undo = Отменять нечего.
said_restarted = Партия начата заново.
said_new_game = Новая партия.
said_game_opened = Партия открыта.
said_brought_back = Партия восстановлена.
said_won = Победа: вы собрали 2048! Партия на паузе, пока вы не продолжите.
said_game_over = Партия окончена.
said_loading_coach = Тренер загружается.
said_autoplay_started = Автоигра включена. Плюс и минус меняют скорость, остальные клавиши останавливают автоигру.
said_slow = Низкая скорость.
said_normal = Средняя скорость.
said_fast = Высокая скорость.
