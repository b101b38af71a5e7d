title_playing = { points } · 2048
title_won = Победа, { points } · 2048
title_over = Игра окончена, { points } · 2048
game_board = Поле 2048
best_label = Рекорд сеанса
best_label_remembered = Рекорд

## Buttons

new_game = Новая игра
restart = Заново
bring_back = Вернуть
bring_back_score = { points }
todays_game = Игра дня
share = Друзьям
more = Ещё

## The two dialogs

you_won = Вы собрали 2048!
continue_run = Продолжить до { $tile }
game_over = Игра окончена
largest_tile = Крупнейшая плитка: { $tile }
new_best = Ваш рекорд за этот сеанс.
new_best_remembered = Ваш новый рекорд.
challenge_missed = Побить результат в { points } не удалось.
help_none = Без отмены ходов, советов и автоигры.
help_undo = С отменой ходов.
help_coach = С советами или тренером.
help_coach_undo = С отменой ходов и с советами или тренером.
help_autoplay = С автоигрой.
help_autoplay_undo = С автоигрой и отменой ходов.
help_autoplay_coach = С автоигрой и с советами или тренером.
help_autoplay_coach_undo = С автоигрой, отменой ходов и с советами или тренером.

## The daily game

todays_game_of = Игра дня, { date }.
daily_game_of = Игра дня за { date }.

## Share

copy_challenge = Копировать вызов
copy_position = Копировать позицию
about_link = Эта партия со всеми ходами
about_challenge = Те же плитки и ваш счёт как цель
about_position = Только поле, каким вы его видите
shared_link = Прилагается ссылка на игру с теми же плитками.
save_as_file = Сохранить в файл
shared_result = 2048: { result } Крупнейшая плитка: { $tile }.

## More

autoplay = Автоигра
redo = Повтор
earlier_runs = Архив
sound = Звук
replay = Запись
no_earlier_runs = Пока пусто. Здесь хранятся партии, из которых вы вышли.
earlier_run =
    { points }
    { moves }
speed = Скорость
speed_off = Нет
speed_slow = Медленно
speed_normal = Средне
speed_fast = Быстро
theme = Тема
theme_system = Авто
theme_light = Светлая
theme_dark = Тёмная
animation = Анимация
pad_side = Стрелки
side_left = Слева
side_right = Справа

## Remember on this device

remember = Сохранять на устройстве
remember_is_off = Партии пропадут, когда вы закроете вкладку.
remember_is_on = Партии хранятся на этом устройстве.
suggest_remember = Сохранить партии на будущее?
decline_remember = Не нужно
forget_question = Выключить сохранение и удалить с этого устройства ваши партии, результаты, рекорд и звёзды?
forget = Выключить и удалить
keep_remembering = Оставить
forgotten = Данные удалены с устройства. В этой вкладке партии останутся, пока вы её не закроете.
not_remembered = Не удалось сохранить партии: хранилище браузера переполнено или заблокировано.
remembered_damaged = Некоторые сохранённые партии повреждены и не открылись.

## Lines below the board

goal_by_touch = Свайпами соединяйте одинаковые плитки и соберите 2048.
goal_by_keys = Стрелками соединяйте одинаковые плитки и соберите 2048.
how_to_play = Как играть
made_tile = Вы собрали { $tile }!
next_goal = Новая цель
focus = Цель партии: «{ habit_title }»
coach_is_on = Тренер включён. Он скажет, если вы ошибётесь.
resume_review = Назад к разбору
legend_undo = отмена
legend_restart = заново
legend_hint = совет
keys_lost = Клавиши неактивны. Щёлкните по полю или выберите его клавишей Tab.
challenge = Вызов: побейте результат в { points }.
challenge_beaten = Вы побили результат в { points }!
run_is_paused = Партия на паузе. Нажмите «Продолжить».
run_is_over = Игра окончена, ходов больше нет.
autoplay_stopped = Автоигра остановлена.
nothing_to_redo = Повторять нечего.
todays_game_opened = Игра дня: до полуночи по UTC у всех одни и те же плитки.
run_copied = Ссылка скопирована. В ней вся партия до этого хода.
long_run_copied = Ссылка скопирована. Она длинная, и чаты могут её обрезать: файл надёжнее.
challenge_copied = Вызов скопирован. Он откроет эту партию с начала.
position_copied = Позиция скопирована.
result_copied = Результат скопирован.
run_saved = Сохранено. Открыть файл можно на странице «Запись».
bad_address = Этот адрес не удаётся открыть.

## What only a screen reader says

said_continuing = Продолжаем.
said_undone = Отменено.
said_redone = Повторено.
said_nothing_to_undo = Отменять нечего.
said_restarted = Партия начата заново.
said_new_game = Новая игра.
said_run_opened = Партия открыта.
said_brought_back = Партия возвращена.
said_won = Победа: вы собрали 2048! Игра на паузе, пока вы не продолжите.
said_game_over = Игра окончена.
said_loading_coach = Тренер загружается.
said_autoplay_started = Автоигра включена. Плюс и минус меняют скорость, остальные клавиши останавливают автоигру.
said_slow = Низкая скорость.
said_normal = Средняя скорость.
said_fast = Высокая скорость.
