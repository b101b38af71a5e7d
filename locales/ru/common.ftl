### Form of address: «вы», in lower case. The letter ё is written. Nothing depends on the player's gender.
### A tile's value is never declined and never counts a noun: «плитка 32», «две плитки 32», «собрать 2048».
### tile: плитка
### cell: клетка
### board: поле (a given layout: позиция)
### move: ход (advice: Ходите влево)
### swipe (only the touch gesture): свайп
### merge: соединить, слияние
### make (a tile): собрать
### corner: угол
### row: ряд
### column: столбец
### line: линия
### pair: пара
### game: партия (игра is only 2048 itself, or its page)
### seed: сид
### hint: совет
### coach: тренер
### review: разбор
### replay: запись
### practice: практика
### drill: отработка
### lesson: урок
### puzzle: задача
### streak: серия
### chain: цепочка
### snake: змейка
### locked row: закреплённый ряд
### trapped, walled in: зажатая
### jam: тупик
### challenge: вызов
### visit: сеанс
### undo, redo: отменить, вернуть ход
### bring back (a game): восстановить, never вернуть
### direction buttons: кнопки со стрелками (the keyboard's arrows: стрелки)
### settings: настройки
### backup: резервная копия (restore: восстановить из копии)

## Pieces that other messages refer to

direction = { $direction ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}
# These two serve the nominative and the accusative only.
points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
pairs_accusative = { $pairs ->
    [one] { $pairs } пару
    [few] { $pairs } пары
   *[many] { $pairs } пар
}
date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year }
sentence_separator = { " " }
list_separator = { ", " }
percent = { $percent }%

## Buttons and labels

undo = Отменить
move_button = Ход { direction }
hint = Совет
copy_result = Копировать результат
share_result = Поделиться результатом
learn = Уроки
review = Разбор
coach = Тренер
your_games = Ваши партии
retry = Повторить
dismiss = Закрыть
copy_link = Копировать ссылку
link_to_copy = Ссылка для копирования
score_label = Счёт
moves_label = Ходы
points_gained = +{ $digits }
tiles_table = Плитки
empty_cell = пусто

## The board, for a screen reader. $tiles, $cells and $directions are lists.

new_tile = Новая плитка { $tile }: ряд { $row }, столбец { $column }.
merged = Собрано: { $tiles }.
result = { points } за { moves }.
score_is = Счёт: { $score }.
tile_at = плитка { $tile } в ряду { $row }, столбце { $column }
opening_tiles = На поле { $tiles }.
read_row = Ряд { $row }: { $cells }.
read_column = Столбец { $column }: { $cells }.
open_directions = Можно ходить: { $directions }.
blocked_move = Хода { direction } нет.
no_move = Ходов нет.

## The one thing to change, which a review names and the next game repeats

habit_title = { $habit ->
    [no-corner] Ставьте крупнейшую плитку в угол
    [leaves-corner] Не уводите крупнейшую плитку из угла
    [breaks-row] Держите крупные плитки в одной линии
    [leaves-row-open] Закрепляйте угол полной линией
    [traps-tiles] Не зажимайте мелкие плитки
    [skips-merges] Освобождайте место слияниями
    [risks-forced-move] Всегда оставляйте безопасный ход
    [breaks-chain] Держите крупные плитки в одной цепочке
   *[takes-risks] Не спешите, когда на поле тесно
}

## Downloads and the clipboard

loading_coach = Загрузка тренера: { $percent }%
coach_failed = Тренер не загрузился. Проверьте соединение.
rough = Цифры примерные: не загрузилась таблица для конца партии.
copy_refused = Браузер не дал скопировать. Вот ссылка:

## Why a link was refused

seed_empty = Сид не указан. Нужно целое число.
seed_not_a_digit = Сид должен быть целым числом, а «{ $symbol }» — не цифра.
seed_too_large = Сид слишком большой. Максимум — { $largest }.
position_length = В позиции должно быть 16 символов, а здесь { $length }.
position_symbol = В позиции допустимы только символы от 0 до 9 и от a до h, а здесь есть «{ $symbol }».
position_empty = Позиция пуста. Нужна хотя бы одна плитка.
position_too_large = Плитки в позиции слишком крупные: из них можно собрать плитку больше { $tile }.
link_repeated = Параметр { $name } указан больше одного раза.
link_not_a_run = То, что стоит после «run=», не является сохранённой партией.
link_newer = Ссылка создана в более новой версии игры (формат { $version }). Подключитесь к сети и перезагрузите страницу, чтобы обновить игру.
link_cut = Ссылка обрезана. Скопируйте её целиком и попробуйте снова.
link_changed = Ссылка повреждена: не сходится контрольная сумма.
too_many_moves = Число ходов превышает { $limit }, а таких партий не бывает.
illegal_move = Ход { $number } невозможен: ни одна плитка не может сдвинуться { direction }.

## The header and the menus

more = Ещё
share = Поделиться
autoplay = Автоигра
keys_lost = Клавиши неактивны. Щёлкните по полю или выберите его клавишей Tab.
back_to_game = Назад к игре
close = Закрыть
download_refused = Браузер не дал сохранить файл.
todays_puzzle = Задача дня
todays_game = Партия дня
days_in_a_row = { $days ->
    [one] { $days } день подряд.
    [few] { $days } дня подряд.
   *[many] { $days } дней подряд.
}
endgame_name = { $shape ->
    [block] Блок до { $tile }
   *[snake] Змейка до { $tile }
}
shared_daily_clean = Задача дня в игре 2048 за { $day } решена с первой попытки.
shared_daily_helped = Задача дня в игре 2048 за { $day } решена после совета или ошибки.
game = Игра
today = Сегодня
open_replay = Открыть запись или позицию
settings = Настройки

## Settings

remember = Сохранять на устройстве
remember_about = Партии не пропадут, когда вы закроете вкладку
sound = Звук
theme = Тема
theme_system = Системная
theme_light = Светлая
theme_dark = Тёмная
tile_colours = Цвета плиток
colours_vivid = Яркие
colours_classic = Классические
animation = Анимация
speed_off = Нет
speed_slow = Медленно
speed_normal = Средне
speed_fast = Быстро
pad_side = Кнопки со стрелками
side_left = Слева
side_right = Справа
side_off = Нет
language = Язык
remember_is_on = Партии хранятся на этом устройстве.
forget_question = Выключить сохранение и удалить с этого устройства ваши партии и рекорд? Прогресс в разделе «Уроки» останется.
forget = Выключить и удалить
keep_them = Сохранить
forgotten = Данные удалены с устройства. В этой вкладке партии останутся, пока вы её не закроете.
ask_to_remember = Сохранить ваши партии, чтобы они не пропали с закрытием вкладки?
no_thanks = Нет, спасибо

## Backups and storage

back_up = Резервная копия
back_up_or_move = Резервная копия и перенос данных
back_up_about = В резервной копии хранятся все ваши партии и прогресс в разделе «Уроки». Восстановите её на другом устройстве или в установленном приложении. Она дополнит то, что там уже есть.
save_backup = Сохранить копию
copy_backup = Копировать в буфер обмена
restore_backup = Восстановить из копии
backup_saved = Резервная копия сохранена.
backup_copied = Резервная копия в буфере обмена. На другом устройстве выберите «Восстановить из копии» и вставьте её.
backup_copy_refused = Браузер не дал скопировать. Сохраните резервную копию в файл.
backup_restored = { $games ->
    [0] Копия восстановлена. Все партии из неё здесь уже были.
    [one] Копия восстановлена: добавлена { $games } партия.
    [few] Копия восстановлена: добавлены { $games } партии.
   *[many] Копия восстановлена: добавлено { $games } партий.
}
delete_everything = Удалить всё
delete_everything_question = Удалить все ваши партии и прогресс в разделе «Уроки»? Отменить это будет нельзя.
delete_for_good = Удалить
everything_deleted = Ваши партии и прогресс удалены.
not_saved = Не удалось сохранить партии и прогресс: хранилище браузера заполнено или заблокировано.
stored_damaged = Часть сохранённых данных повреждена и не читается. Эти данные оставлены как есть.
stored_newer = Часть данных сохранена в более новой версии игры и оставлена как есть. Подключитесь к сети и перезагрузите страницу, чтобы обновить игру.
game_is_gone = Этой партии здесь нет. Она удалена либо сыграна в другой вкладке или на другом устройстве.

## Installing

install = Установить приложение
install_about = Приложение открывается с главного экрана, работает без интернета и хранит ваши партии.
install_now = Установить
install_on_iphone = На iPhone или iPad
install_step_share = В Safari нажмите кнопку «Поделиться».
install_step_add = Выберите «На экран „Домой“».
install_step_move = Поначалу в приложении пусто. Чтобы перенести партии, сделайте здесь резервную копию и восстановите её там.
install_elsewhere = В других браузерах
install_by_menu = Выберите в меню браузера «Установить» или «Добавить на главный экран».
